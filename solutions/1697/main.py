from collections import deque

LAST = 100_000


def bfs(n, k):
    dist = [-1] * (LAST + 1)
    dist[n] = 0
    queue = deque([n])
    while dist[k] == -1:
        x = queue.popleft()
        # 간선은 저장하지 않고 그때그때 만듭니다
        for to in (x - 1, x + 1, 2 * x):
            if 0 <= to <= LAST and dist[to] == -1:
                dist[to] = dist[x] + 1
                queue.append(to)
    return dist[k]


n, k = map(int, input().split())
print(bfs(n, k))
