import sys
from heapq import heappop, heappush

input = sys.stdin.readline
INF = 10**9


def dijkstra(graph, start):
    dist = [INF] * len(graph)
    dist[start] = 0
    heap = [(0, start)]  # 출발
    while heap:
        d, u = heappop(heap)  # 꺼내기
        # 넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다
        if d > dist[u]:
            continue
        for v, w in graph[u]:
            if d + w < dist[v]:  # 완화
                dist[v] = d + w
                heappush(heap, (d + w, v))
    return dist


n, m = map(int, input().split())
start = int(input())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    graph[u].append((v, w))
for d in dijkstra(graph, start)[1:]:
    print("INF" if d == INF else d)
