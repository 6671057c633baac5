import sys

input = sys.stdin.readline
INF = 10**9


def floyd(dist, n):
    for k in range(1, n + 1):  # 경유지 하나 더
        for i in range(1, n + 1):
            for j in range(1, n + 1):
                via = dist[i][k] + dist[k][j]
                if via < dist[i][j]:  # 완화
                    dist[i][j] = via


n, m = int(input()), int(input())
dist = [[INF] * (n + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    dist[i][i] = 0
for _ in range(m):
    a, b, c = map(int, input().split())
    dist[a][b] = min(dist[a][b], c)
floyd(dist, n)
for row in dist[1:]:
    print(*[0 if d == INF else d for d in row[1:]])
