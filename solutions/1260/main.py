import sys
from collections import deque

input = sys.stdin.readline
sys.setrecursionlimit(10_000)


def dfs(node):
    # 들어오면서 표시합니다
    visited[node] = True
    order.append(node)
    for other in graph[node]:
        if not visited[other]:
            # 새 이웃으로 곧바로 들어갑니다
            dfs(other)


def bfs(start):
    # 시작 노드를 넣습니다
    visited[start] = True
    queue = deque([start])
    while queue:
        # 맨 앞을 꺼냅니다
        node = queue.popleft()
        order.append(node)
        for other in graph[node]:
            if not visited[other]:
                # 넣으면서 표시합니다
                visited[other] = True
                queue.append(other)


n, m, start = map(int, input().split())
graph: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
for others in graph:
    others.sort()

for search in (dfs, bfs):
    visited = [False] * (n + 1)
    order: list[int] = []
    search(start)
    print(*order)
