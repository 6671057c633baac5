// Recursion that remembers no answer.
#include <algorithm>
#include <cstdio>

int n, value[500][500];

int best(int r, int c) {
    if (r == n) return 0;
    return value[r][c] + std::max(best(r + 1, c), best(r + 1, c + 1));
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c <= r; c++) scanf("%d", &value[r][c]);
    printf("%d\n", best(0, 0));
}
