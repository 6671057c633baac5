#include <cstdio>
#include <queue>
using namespace std;

const int DR[] = {0, 1, 0, -1};
const int DC[] = {1, 0, -1, 0};

int n, m;
char maze[100][101];  // 문자열 끝의 '\0'까지
int dist[100][100];

int bfs() {
    queue<pair<int, int>> q;
    // 출발 칸도 한 칸으로 셉니다
    dist[0][0] = 1;
    q.push({0, 0});
    while (!q.empty()) {
        // 맨 앞을 꺼냅니다
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                continue;
            if (maze[nr][nc] == '0' || dist[nr][nc] != 0)
                continue;
            // 거리를 적으면서 넣습니다
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return dist[n - 1][m - 1];
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%100s", maze[r]);
    printf("%d\n", bfs());
}
