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

// best를 넘으려면 2 * best를 만들어야 합니다.
// 타일은 한 번에 두 배까지만 커지므로, 너무 작은
// 타일을 뺀 합이 그에 못 미치면 가망이 없습니다.
bool canImprove(const Board& board, int left) {
    int goal = 2 * best, sum = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] << left >= goal)
                sum += board[r][c];
    return sum >= goal;
}

void search(Board board, int left) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            best = std::max(best, board[r][c]);
    if (left == 0 || !canImprove(board, left)) return;
    // 돌려 가며 왼쪽으로 밀면 네 방향이 됩니다.
    // 판이 돌아가 있어도 답은 같아 되돌리지 않습니다.
    for (int turn = 0; turn < 4; turn++) {
        Board next = slide(board);
        // 아무것도 바꾸지 않는 이동은 건너뜁니다.
        if (next != board) search(next, left - 1);
        board = rotate(board);
    }
}

int main() {
    Board board = {};
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &board[r][c]);
    search(board, 10);
    printf("%d\n", best);
}
