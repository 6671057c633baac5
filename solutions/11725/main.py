import sys
from collections import deque

input = sys.stdin.readline


def find_parents(graph):
    parent = [0] * len(graph)
    # 루트로 되돌아오지 않도록 표시해 둡니다
    parent[1] = 1
    queue = deque([1])
    while queue:
        u = queue.popleft()  # 꺼내기
        for v in graph[u]:
            if parent[v] == 0:
                parent[v] = u  # 부모 적기
                queue.append(v)
    return parent


n = int(input())
graph = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
print("\n".join(map(str, find_parents(graph)[2:])))
