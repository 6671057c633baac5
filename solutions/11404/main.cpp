#include <algorithm>
#include <cstdio>
using namespace std;

const int INF = 1e9;
int dist[101][101];

void floyd(int n) {
    for (int k = 1; k <= n; k++) // 경유지 하나 더
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                int via = dist[i][k] + dist[k][j];
                if (via < dist[i][j]) // 완화
                    dist[i][j] = via;
            }
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            dist[i][j] = i == j ? 0 : INF;
    while (m--) {
        int a, b, c;
        scanf("%d %d %d", &a, &b, &c);
        dist[a][b] = min(dist[a][b], c);
    }
    floyd(n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            int d = dist[i][j] == INF ? 0 : dist[i][j];
            printf("%d%c", d, j < n ? ' ' : '\n');
        }
}
