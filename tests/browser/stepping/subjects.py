# The first word of the input picks a behaviour. Each language has the same ones.
import heapq
from collections import deque
from functools import cache


def knapsack(weight, value, limit):
    dp = [0] * 100001
    for j in range(weight, limit + 1):
        dp[j] = max(dp[j], dp[j - weight] + value)
    print(dp[limit])


def bfs(n):
    dist = [[0] * n for _ in range(n)]
    q = deque([(0, 0)])
    dist[0][0] = 1
    while q:
        r, c = q.popleft()
        for nr, nc in ((r + 1, c), (r, c + 1), (r, c - 1)):
            if nr < n and nc < n and dist[nr][nc] == 0:
                dist[nr][nc] = dist[r][c] + 1
                q.append((nr, nc))
    print(dist[n - 1][n - 1])


def search(x):
    a = [1, 3, 5, 7]
    lo, hi = 0, 3
    while lo < hi:
        mid = (lo + hi) // 2
        if a[mid] < x:
            lo = mid
        else:
            hi = mid
    print(lo)


def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


@cache
def ways(n):
    if n < 2:
        return n
    return ways(n - 1) + ways(n - 2)


def fall(n):
    return fall(n - 1) + 1


class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __repr__(self):
        print("the reader's code ran")
        return ""


def containers():
    pile, heap, seen, ages = [], [], set(), {}
    for x in (5, 2, 8):
        pile.append(x)
        heapq.heappush(heap, x)
        seen.add(x)
        ages[x] = x * 10
    pile.pop()
    word, big, half, point = "<b>", 2**62, 0.5, Point(1, 2)
    print(len(word), big > half, point.x)


def count(n):
    total = 0
    for i in range(n):
        total += i % 7
    print(total)


mode, size = input().split()
behaviours = {
    "knapsack": lambda n: knapsack(2, 3, n),
    "bfs": bfs,
    "search": search,
    "fib": lambda n: print(fib(n)),
    "memo": lambda n: print(ways(n)),
    "fall": fall,
    "containers": lambda n: containers(),
    "count": count,
    "divide": lambda n: print(6 // n),
}
behaviours[mode](int(size))
