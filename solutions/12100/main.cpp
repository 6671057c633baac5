#include <algorithm>
#include <array>
#include <cstdio>

// 값으로 넘기면 복사되므로 판을 되돌릴 일이 없습니다.
using Board = std::array<std::array<int, 20>, 20>;

int n, best;

// 모든 행을 왼쪽으로 민 판입니다.
Board slide(const Board& board) {
    Board next = {};
    for (int r = 0; r < n; r++) {
        int size = 0;
        // 방금 합친 타일은 또 합치지 않습니다.
        bool canMerge = false;
        for (int c = 0; c < n; c++) {
            int tile = board[r][c];
            if (tile == 0) continue;
            if (canMerge && next[r][size - 1] == tile) {
                next[r][size - 1] *= 2;
                canMerge = false;
            } else {
                next[r][size++] = tile;
                canMerge = true;
            }
        }
    }
    return next;
}

// 시계 방향으로 90도 돌린 판입니다.
Board rotate(const Board& board) {
    Board next = {};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            next[c][n - 1 - r] = board[r][c];
    return next;
}

void search(Board board, int left) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            best = std::max(best, board[r][c]);
    if (left == 0) return;
    // 돌려 가며 왼쪽으로 밀면 네 방향이 됩니다.
    // 판이 돌아가 있어도 답은 같아 되돌리지 않습니다.
    for (int turn = 0; turn < 4; turn++) {
        search(slide(board), left - 1);
        board = rotate(board);
    }
}

int main() {
    Board board = {};
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &board[r][c]);
    search(board, 5);
    printf("%d\n", best);
}
