#include <array>
#include <cstdio>
#include <queue>
using namespace std;

const int DR[] = {0, 1, 0, -1};
const int DC[] = {1, 0, -1, 0};

int n, m;
char maze[1000][1001];

int bfs() {
    // dist[b][r][c]: 벽을 b개 부수고 온 거리
    static int dist[2][1000][1000];
    queue<array<int, 3>> q;
    dist[0][0][0] = 1;
    q.push({0, 0, 0});
    while (!q.empty()) {
        auto [b, r, c] = q.front();
        q.pop();
        int cells = dist[b][r][c];
        if (r == n - 1 && c == m - 1) return cells;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                continue;
            // 벽이면 1이 늡니다.
            int nb = b + (maze[nr][nc] - '0');
            if (nb <= 1 && dist[nb][nr][nc] == 0) {
                dist[nb][nr][nc] = cells + 1;
                q.push({nb, nr, nc});
            }
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%1000s", maze[r]);
    printf("%d\n", bfs());
}
