#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
using Board = vector<vector<int>>;
using Cells = vector<pair<int, int>>;

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
const int EMPTY = 0, WALL = 1, VIRUS = 2;
int n, m;

Cells cellsOf(const Board& board, int value) {
    Cells cells;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == value)
                cells.push_back({r, c});
    return cells;
}

void spread(Board& board, Cells queue) {
    for (size_t head = 0; head < queue.size(); head++) {
        auto [r, c] = queue[head];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                continue;
            if (board[nr][nc] == EMPTY) {
                board[nr][nc] = VIRUS;
                queue.push_back({nr, nc});
            }
        }
    }
}

int tryAll(Board& lab) {
    Cells empty = cellsOf(lab, EMPTY);
    Cells viruses = cellsOf(lab, VIRUS);
    int count = empty.size(), best = 0;
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            for (int k = j + 1; k < count; k++) {
                Board board = lab;
                for (int w : {i, j, k}) {
                    auto [r, c] = empty[w];
                    board[r][c] = WALL; // 고르기
                }
                spread(board, viruses); // 돌려 보기
                int safe = cellsOf(board, EMPTY).size();
                best = max(best, safe); // 비교하기
            }
    return best; // 답
}

int main() {
    scanf("%d %d", &n, &m);
    Board lab(n, vector<int>(m));
    for (auto& row : lab)
        for (int& cell : row) scanf("%d", &cell);
    printf("%d\n", tryAll(lab));
}
