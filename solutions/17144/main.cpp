#include <cstdio>
#include <utility>
#include <vector>
using namespace std;
using Board = vector<vector<int>>;

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
const int PURIFIER = -1;
int n, m;

bool inside(int r, int c) {
    return 0 <= r && r < n && 0 <= c && c < m;
}

Board spread(Board& room) {
    Board after = room;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            int share = room[r][c] / 5; // 옛 판에서 읽고
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (!inside(nr, nc)) continue;
                if (room[nr][nc] == PURIFIER) continue;
                after[nr][nc] += share; // 새 판에 씁니다
                after[r][c] -= share;
            }
        }
    return after;
}

void blow(Board& room, int r, int turn) {
    int c = 1, d = 1, carried = 0;
    while (room[r][c] != PURIFIER) {
        swap(room[r][c], carried);
        if (!inside(r + DR[d], c + DC[d]))
            d = (d + turn) % 4;
        r += DR[d];
        c += DC[d];
    }
}

int main() {
    int t, upper = 0, total = 0;
    scanf("%d %d %d", &n, &m, &t);
    Board room(n, vector<int>(m));
    for (auto& row : room)
        for (int& dust : row) scanf("%d", &dust);
    while (room[upper][0] != PURIFIER) upper++;
    while (t--) {
        room = spread(room);
        blow(room, upper, 3);
        blow(room, upper + 1, 1);
    }
    for (auto& row : room)
        for (int dust : row)
            if (dust != PURIFIER) total += dust;
    printf("%d\n", total);
}
