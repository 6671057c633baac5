import sys
from heapq import heappop, heappush

input = sys.stdin.readline
INF = 10**9
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def dijkstra(cost, n):
    dist = [[INF] * n for _ in range(n)]
    dist[0][0] = cost[0][0]
    heap = [(dist[0][0], 0, 0)]
    while heap:
        d, r, c = heappop(heap)
        if d > dist[r][c]:
            continue
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n:
                nd = d + cost[nr][nc]
                if nd < dist[nr][nc]:
                    dist[nr][nc] = nd
                    heappush(heap, (nd, nr, nc))
    return dist[n - 1][n - 1]


test = 1
n = int(input())
while n > 0:
    cost = []
    for _ in range(n):
        cost.append(list(map(int, input().split())))
    print(f"Problem {test}: {dijkstra(cost, n)}")
    test += 1
    n = int(input())
