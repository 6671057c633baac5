#include <cstdio>

int n;
bool column[14], sums[27], diffs[27];

int place(int row) {
    // 모든 행을 채웠습니다
    if (row == n) return 1;
    int ways = 0;
    // 이 행의 칸을 차례로 살핍니다
    for (int c = 0; c < n; c++) {
        int s = row + c, d = row - c + n - 1;
        if (column[c] || sums[s] || diffs[d]) continue;
        // 놓습니다
        column[c] = sums[s] = diffs[d] = true;
        ways += place(row + 1);
        // 치웁니다
        column[c] = sums[s] = diffs[d] = false;
    }
    return ways;
}

int main() {
    scanf("%d", &n);
    printf("%d\n", place(0));
}
