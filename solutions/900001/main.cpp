#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int BUILDING = -1, DRAIN = -2;
const int STAY = -1, NONE = -2;
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
struct Plough { int r, c, d, load, dumped; };
int rows, cols, capacity;
vector<vector<int>> town;
bool taken[20][20];

bool inside(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols;
}

// 목표로 가는 첫걸음의 방향
int search(const Plough& p, bool wantsSnow) {
    bool seen[20][20] = {};
    vector<array<int, 3>> layer = {{p.r, p.c, STAY}};
    while (!layer.empty()) {
        vector<array<int, 4>> goals;
        vector<array<int, 3>> following;
        for (auto [r, c, first] : layer) {
            int cell = town[r][c];
            if (wantsSnow ? cell > 0 : cell == DRAIN)
                goals.push_back({-cell, r, c, first});
            // 앞, 왼쪽, 오른쪽, 뒤
            for (int turn : {0, 3, 1, 2}) {
                int way = (p.d + turn) % 4;
                int nr = r + DR[way], nc = c + DC[way];
                if (!inside(nr, nc) || seen[nr][nc]
                    || taken[nr][nc]
                    || town[nr][nc] == BUILDING) continue;
                seen[nr][nc] = true;
                int step = first == STAY ? way : first;
                following.push_back({nr, nc, step});
            }
        }
        sort(goals.begin(), goals.end());
        if (!goals.empty()) return goals[0][3];
        layer = following;
    }
    return NONE;
}

void drive(Plough& p) {
    int way = NONE;
    if (p.load < capacity) way = search(p, true);
    if (way == NONE && p.load > 0) way = search(p, false);
    if (way >= 0) {
        taken[p.r][p.c] = false;
        p.r += DR[way], p.c += DC[way], p.d = way;
        taken[p.r][p.c] = true;
    }
    if (town[p.r][p.c] == DRAIN) {
        p.dumped += p.load;
        p.load = 0;
        return;
    }
    int amount = min(town[p.r][p.c], capacity - p.load);
    town[p.r][p.c] -= amount;
    p.load += amount;
}

void blow(int way) {
    auto before = town;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (before[r][c] < 2 || taken[r][c]) continue;
            int amount = before[r][c] / 2;
            int nr = r + DR[way], nc = c + DC[way];
            if (inside(nr, nc)) {
                int cell = town[nr][nc];
                if (cell == BUILDING || taken[nr][nc])
                    continue;
                if (cell != DRAIN) town[nr][nc] += amount;
            }
            town[r][c] -= amount;
        }
    }
}

int main() {
    int k;
    cin >> rows >> cols >> k >> capacity;
    town.assign(rows, vector<int>(cols));
    for (auto& row : town)
        for (int& cell : row) cin >> cell;
    vector<Plough> ploughs(k);
    for (Plough& p : ploughs) {
        cin >> p.r >> p.c >> p.d;
        p.r--, p.c--;
        taken[p.r][p.c] = true;
    }
    string wind;
    cin >> wind;
    for (char letter : wind) {
        for (Plough& p : ploughs) drive(p);
        blow(string("URDL").find(letter));
    }
    for (Plough& p : ploughs)
        cout << p.r + 1 << ' ' << p.c + 1 << ' '
             << p.dumped << '\n';
}
