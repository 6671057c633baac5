#include <array>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;
using Entry = array<int, 3>;

const int INF = 1e9;
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int cost[125][125];

int dijkstra(int n) {
    vector<vector<int>> dist(n, vector<int>(n, INF));
    dist[0][0] = cost[0][0];
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    heap.push({dist[0][0], 0, 0});
    while (!heap.empty()) {
        auto [d, r, c] = heap.top();
        heap.pop();
        if (d > dist[r][c]) continue;
        for (int i = 0; i < 4; i++) {
            int nr = r + DR[i], nc = c + DC[i];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                continue;
            int nd = d + cost[nr][nc];
            if (nd < dist[nr][nc]) {
                dist[nr][nc] = nd;
                heap.push({nd, nr, nc});
            }
        }
    }
    return dist[n - 1][n - 1];
}

int main() {
    int n, test = 1;
    while (scanf("%d", &n) == 1 && n > 0) {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                scanf("%d", &cost[r][c]);
        printf("Problem %d: %d\n", test++, dijkstra(n));
    }
}
