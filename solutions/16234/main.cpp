#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
int n, low, high, land[50][50];
bool seen[50][50];

int unite(int startR, int startC) {
    seen[startR][startC] = true;
    vector<pair<int, int>> group = {{startR, startC}};
    int sum = 0;
    // 목록이 큐의 역할도 합니다
    for (size_t head = 0; head < group.size(); head++) {
        auto [r, c] = group[head];
        sum += land[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                continue;
            int gap = abs(land[r][c] - land[nr][nc]);
            if (seen[nr][nc] || gap < low || gap > high)
                continue;
            seen[nr][nc] = true;
            group.push_back({nr, nc});
        }
    }
    int size = group.size();
    for (auto [r, c] : group) land[r][c] = sum / size;
    return size;
}

bool passDay() {
    memset(seen, 0, sizeof seen);
    bool moved = false;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (!seen[r][c] && unite(r, c) > 1)
                moved = true;
    return moved;
}

int main() {
    scanf("%d %d %d", &n, &low, &high);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &land[r][c]);
    int days = 0;
    while (passDay()) days++;
    printf("%d\n", days);
}
