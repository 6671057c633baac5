// Tries all 4^10 plays, with no pruning.
#include <algorithm>
#include <cstdio>

int n, best, boards[11][400];

void search(int depth) {
    const int* board = boards[depth];
    if (depth == 10) {
        best = std::max(best, *std::max_element(board, board + n * n));
        return;
    }
    // For each direction: the first cell, the step between lines, and the step along one.
    const int ways[4][3] = {{0, n, 1}, {n - 1, n, -1}, {0, 1, n}, {n * n - n, 1, -n}};
    for (auto [first, across, along] : ways) {
        int* next = boards[depth + 1];
        std::fill(next, next + n * n, 0);
        for (int line = 0; line < n; line++) {
            int start = first + line * across, to = start;
            for (int i = 0; i < n; i++) {
                int tile = board[start + i * along];
                if (tile == 0) continue;
                if (next[to] != 0 && next[to] != tile) to += along;
                next[to] += tile;
                if (next[to] != tile) to += along;
            }
        }
        search(depth + 1);
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &boards[0][i]);
    search(0);
    printf("%d\n", best);
}
