import sys
from collections import deque

input = sys.stdin.readline


def line_up(graph, indegree):
    queue, order = deque(), []
    for v in range(1, len(graph)):
        if indegree[v] == 0:  # 시작할 정점
            queue.append(v)
    while queue:
        u = queue.popleft()  # 꺼내기
        order.append(u)
        for v in graph[u]:
            indegree[v] -= 1  # 간선 지우기
            if indegree[v] == 0:
                queue.append(v)
    return order


for _ in range(int(input())):
    n, m = map(int, input().split())
    time = [0, *map(int, input().split())]
    graph = [[] for _ in range(n + 1)]
    indegree = [0] * (n + 1)
    for _ in range(m):
        a, b = map(int, input().split())
        graph[a].append(b)
        indegree[b] += 1
    start = [0] * (n + 1)
    for u in line_up(graph, indegree):
        for v in graph[u]:
            start[v] = max(start[v], start[u] + time[u])
    w = int(input())
    print(start[w] + time[w])
