// 9663 as it is usually solved: an array for the columns and one for each direction of diagonal.
#include <cstdio>

int n;
bool column[32], rising[64], falling[64];

int place(int r) {
    if (r == n) return 1;
    int ways = 0;
    for (int c = 0; c < n; c++) {
        if (column[c] || rising[r + c] || falling[r - c + n]) continue;
        column[c] = rising[r + c] = falling[r - c + n] = true;
        ways += place(r + 1);
        column[c] = rising[r + c] = falling[r - c + n] = false;
    }
    return ways;
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    printf("%d\n", place(0));
}
