#include <array>
#include <cstdio>

using Spot = std::array<int, 2>; // 행, 열

int board[128][128];
int tiles;

// hole 한 칸만 남기고 영역을 덮습니다.
void cover(int top, int left, int size, Spot hole) {
    int half = size / 2;
    int r = top + half, c = left + half;
    // 네 부분의 구멍은 가운데 칸입니다.
    Spot holes[4] = {
        {r - 1, c - 1}, {r - 1, c}, {r, c - 1}, {r, c},
    };
    // 이미 구멍이 있는 부분만 예외입니다.
    int q = hole[0] < r ? 0 : 2;
    if (hole[1] >= c) q++;
    holes[q] = hole;
    // 가운데 타일을 놓습니다.
    tiles++;
    for (int i = 0; i < 4; i++)
        if (i != q)
            board[holes[i][0]][holes[i][1]] = tiles;
    if (size == 2) return; // 기저 조건
    cover(top, left, half, holes[0]); // 왼쪽 위
    cover(top, c, half, holes[1]); // 오른쪽 위
    cover(r, left, half, holes[2]); // 왼쪽 아래
    cover(r, c, half, holes[3]); // 오른쪽 아래
}

int main() {
    int k, x, y;
    scanf("%d %d %d", &k, &x, &y);
    int side = 1 << k;
    // y는 아래에서부터 세고, 행은 위에서부터 셉니다.
    board[side - y][x - 1] = -1;
    cover(0, 0, side, {side - y, x - 1});
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            printf("%d%c", board[r][c],
                   c + 1 < side ? ' ' : '\n');
}
