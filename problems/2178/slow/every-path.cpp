// Walks every path, and gives one up when it is no shorter than the best.
#include <cstdio>

int n, m, best = 10001;
char maze[102][103];

void walk(int r, int c, int cells) {
    if (maze[r][c] != '1' || cells >= best) return;
    if (r == n && c == m) best = cells;
    maze[r][c] = '0';
    walk(r + 1, c, cells + 1);
    walk(r, c + 1, cells + 1);
    walk(r - 1, c, cells + 1);
    walk(r, c - 1, cells + 1);
    maze[r][c] = '1';
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", maze[r] + 1);
    walk(1, 1, 1);
    printf("%d\n", best);
}
