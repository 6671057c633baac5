import sys
from heapq import heappop, heappush

input = sys.stdin.readline
INF = 10**9


def dijkstra(graph, start):
    dist = [INF] * len(graph)
    dist[start] = 0
    heap = [(0, start)]
    while heap:
        d, u = heappop(heap)
        # 넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다
        if d > dist[u]:
            continue
        for v, w in graph[u]:
            if d + w < dist[v]:
                dist[v] = d + w
                heappush(heap, (d + w, v))
    return dist


n, m, x = map(int, input().split())
graph = [[] for _ in range(n + 1)]
reverse = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, t = map(int, input().split())
    graph[a].append((b, t))
    reverse[b].append((a, t))
go, back = dijkstra(reverse, x), dijkstra(graph, x)
print(max(go[v] + back[v] for v in range(1, n + 1)))
