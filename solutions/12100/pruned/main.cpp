#include <algorithm>
#include <array>
#include <cstdio>
#include <map>

using Board = std::array<std::array<int, 20>, 20>;

int n, best;
Board start;
std::map<Board, int> seen;

// 타일을 위로 당겨 빈칸을 없앱니다.
void shift(Board& board) {
    for (int c = 0; c < n; c++) {
        int top = 0; // 다음 타일을 놓을 행
        for (int r = 0; r < n; r++) {
            int tile = board[r][c];
            if (tile == 0) continue;
            board[r][c] = 0;
            board[top++][c] = tile;
        }
    }
}

// 위에서부터 같은 이웃을 합칩니다.
void merge(Board& board) {
    for (int r = 1; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board[r - 1][c] == board[r][c]) {
                board[r - 1][c] *= 2;
                board[r][c] = 0;
            }
}

// 시계 방향으로 90도씩 turns번 돌린 판입니다.
Board rotate(Board board, int turns) {
    for (int i = 0; i < turns; i++) {
        Board next = {};
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                next[r][c] = board[n - 1 - c][r];
        board = next;
    }
    return board;
}

// dir 방향으로 민 새 판입니다.
Board changeMap(Board board, int dir) {
    board = rotate(board, dir + 1); // 회전
    shift(board); // 밀기
    merge(board); // 합치기
    shift(board); // 다시 밀기
    return rotate(board, 3 - dir); // 되돌려 회전
}

// left번 더 밀어도 best를 넘을 수 없는가?
bool hopeless(const Board& board, int left) {
    int goal = 2 * best, material = 0;
    for (int r = 0; r < n; r++)
        for (int tile : board[r])
            if (tile << left >= goal) material += tile;
    return material < goal;
}

void search(const Board& board, int left) {
    for (int r = 0; r < n; r++)
        for (int tile : board[r])
            best = std::max(best, tile);
    if (left == 0 || hopeless(board, left)) return; // 상한
    if (seen[board] >= left) return; // 본 판 생략
    seen[board] = left;
    for (int dir = 0; dir < 4; dir++) {
        Board moved = changeMap(board, dir);
        if (moved != board) // 그대로인 이동 생략
            search(moved, left - 1);
    }
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &start[r][c]);
    search(start, 5);
    printf("%d\n", best);
}
