#include <cstdio>

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
const int DIRTY = 0, WALL = 1, CLEAN = 2;

int room[50][50];

bool dirtyNear(int r, int c) {
    for (int d = 0; d < 4; d++)
        if (room[r + DR[d]][c + DC[d]] == DIRTY)
            return true;
    return false;
}

int clean(int r, int c, int d) {
    int count = 0;
    while (true) {
        if (room[r][c] == DIRTY) {
            room[r][c] = CLEAN; // 규칙 1: 청소
            count++;
        }
        if (dirtyNear(r, c)) {
            d = (d + 3) % 4; // 규칙 2: 회전
            if (room[r + DR[d]][c + DC[d]] == DIRTY) {
                r += DR[d]; // 규칙 2: 전진
                c += DC[d];
            }
        } else if (room[r - DR[d]][c - DC[d]] != WALL) {
            r -= DR[d]; // 규칙 3: 후진
            c -= DC[d];
        } else {
            return count; // 규칙 3: 멈춤
        }
    }
}

int main() {
    int n, m, r, c, d;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &room[i][j]);
    printf("%d\n", clean(r, c, d));
}
