#include <cstdio>

int board[128][128];
int tiles;

// (top, left)부터의 정사각형을 덮습니다.
// 그 안에서 (holeR, holeC) 한 칸만 이미 차 있습니다.
void cover(int top, int left, int size,
           int holeR, int holeC) {
    if (size == 1) return;
    int tile = ++tiles, half = size / 2;
    for (int i = 0; i < 2; i++) {
        for (int j = 0; j < 2; j++) {
            int r = top + i * half, c = left + j * half;
            if (r <= holeR && holeR < r + half
                    && c <= holeC && holeC < c + half) {
                cover(r, c, half, holeR, holeC);
                continue;
            }
            // 가운데 타일이 이 부분의 구멍이 됩니다.
            int midR = top + half - 1 + i;
            int midC = left + half - 1 + j;
            board[midR][midC] = tile;
            cover(r, c, half, midR, midC);
        }
    }
}

int main() {
    int k, x, y;
    scanf("%d %d %d", &k, &x, &y);
    int side = 1 << k;
    // y는 아래에서부터 세고, 행은 위에서부터 셉니다.
    board[side - y][x - 1] = -1;
    cover(0, 0, side, side - y, x - 1);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            printf("%d%c", board[r][c],
                   c + 1 < side ? ' ' : '\n');
}
