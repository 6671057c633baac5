#include <cstdio>

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
const int DIRTY = 0, WALL = 1, CLEAN = 2;

int room[50][50];

int clean(int r, int c, int d) {
    int count = 0;
    while (room[r][c] != WALL) {
        if (room[r][c] == DIRTY) {
            room[r][c] = CLEAN;
            count++;
        }
        bool dirtyNear = false;
        for (int i = 0; i < 4; i++)
            if (room[r + DR[i]][c + DC[i]] == DIRTY)
                dirtyNear = true;
        if (dirtyNear) {
            // 앞 칸이 더러워도 먼저 왼쪽으로 돕니다
            d = (d + 3) % 4;
            if (room[r + DR[d]][c + DC[d]] == DIRTY) {
                r += DR[d];
                c += DC[d];
            }
        } else {
            // 후진한 칸이 벽이면 반복이 끝납니다
            r -= DR[d];
            c -= DC[d];
        }
    }
    return count;
}

int main() {
    int n, m, r, c, d;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &room[i][j]);
    printf("%d\n", clean(r, c, d));
}
