import sys
from collections import deque


def bfs(n, k):
    dist = [sys.maxsize] * 100001
    dist[n] = 0
    q = deque([n])
    while q:
        x = q.popleft()
        if x == k:
            print(dist[x])
            exit(0)
        for y in (x - 1, x + 1, x * 2):
            if 0 <= y <= 100000 and dist[y] == sys.maxsize:
                dist[y] = dist[x] + 1
                q.append(y)


if __name__ == "__main__":
    bfs(*map(int, input().split()))
