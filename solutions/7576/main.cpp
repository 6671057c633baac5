#include <cstdio>
#include <queue>
using namespace std;

const int DR[] = {0, 1, 0, -1};
const int DC[] = {1, 0, -1, 0};

int n, m;
int box[1000][1000];

int ripen() {
    // 익은 토마토를 모두 넣고 시작합니다
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (box[r][c] == 1) q.push({r, c});
    int last = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        last = box[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                continue;
            if (box[nr][nc] != 0) continue;
            // 익은 날에 1을 더해 적습니다
            box[nr][nc] = last + 1;
            q.push({nr, nc});
        }
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (box[r][c] == 0) return -1;
    return last - 1;
}

int main() {
    // 열의 수가 먼저 주어집니다
    scanf("%d %d", &m, &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            scanf("%d", &box[r][c]);
    printf("%d\n", ripen());
}
