# Finds the distance between every two towns, by Floyd and Warshall's method.
n, m, x = map(int, input().split())
dist = [[0 if u == v else 10**9 for v in range(n)] for u in range(n)]
for _ in range(m):
    a, b, t = map(int, input().split())
    dist[a - 1][b - 1] = t
for k in range(n):
    for u in range(n):
        for v in range(n):
            dist[u][v] = min(dist[u][v], dist[u][k] + dist[k][v])
print(max(dist[v][x - 1] + dist[x - 1][v] for v in range(n)))
