#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {1, 2, 2, 1, -1, -2, -2, -1};
const int DC[] = {2, 1, -1, -2, -2, -1, 1, 2};

int bfs(int n, int r1, int c1, int r2, int c2) {
    // 테스트 케이스마다 새로 만듭니다.
    vector<vector<int>> dist(n, vector<int>(n, -1));
    queue<pair<int, int>> q;
    dist[r1][c1] = 0;
    q.push({r1, c1});
    while (dist[r2][c2] == -1) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 8; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                continue;
            if (dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return dist[r2][c2];
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, r1, c1, r2, c2;
        scanf("%d %d %d %d %d", &n, &r1, &c1, &r2, &c2);
        printf("%d\n", bfs(n, r1, c1, r2, c2));
    }
}
