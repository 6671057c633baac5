"""The kinds of work that contest programs do, for calibrate.js. Its input names one."""

import heapq
import random
import sys
from collections import deque
from functools import cache
from itertools import permutations


def table():
    best = [0] * 50_001
    for weight in range(1, 100):
        for room in range(50_000, weight - 1, -1):
            best[room] = max(best[room], best[room - weight] + weight)


def modulo():
    a, b, c = 1, 2, 4
    for _ in range(5_000_000):
        a, b, c = b, c, (a + b + c) % 1_000_000_009


def calls(n=32):
    return n if n < 2 else calls(n - 1) + calls(n - 2)


def memo():
    @cache
    def paths(r, c):
        return 1 if r * c == 0 else (paths(r - 1, c) + paths(r, c - 1)) % 10007

    for n in range(700):
        paths(n, n)


def grid(n=800):
    steps = [[-1] * n for _ in range(n)]
    steps[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and steps[y][x] < 0:
                steps[y][x] = steps[r][c] + 1
                queue.append((y, x))


def scan():
    numbers = list(range(0, 300_000, 3))
    return sum(wanted in numbers for wanted in range(1, 1500, 3))


def shift():
    queue = list(range(100_000))
    while queue:
        queue.pop(0)


def copy():
    row = list(range(1000))
    for _ in range(100_000):
        row = row[:]


def sort():
    sorted(i * 48271 % 2_147_483_647 * 16807 % 1_000_003 for i in range(1_000_000))


def heap():
    items = []
    for i in range(300_000):
        heapq.heappush(items, (random.randrange(10**6), i))
    while items:
        heapq.heappop(items)


def hashing():
    counts = {}
    for i in range(1_500_000):
        key = i * 48271 % 1_000_003
        counts[key] = counts.get(key, 0) + 1


def orders():
    return max(sum(order[::2]) for order in permutations(range(9)) for _ in range(4))


def text():
    for _ in range(3):
        sum(map(int, " ".join(map(str, range(700_000))).split()))


def big():
    a, b = 0, 1
    for _ in range(200_000):
        a, b = b, a + b


def printing():
    for i in range(1_000_000):
        print(i, 3)


def flushing():
    for i in range(200_000):
        print(i, flush=True)


def loose():
    exec("total = 0\nfor i in range(5_000_000):\n    if i % 3: total += i", {})


globals()[sys.stdin.readline().strip()]()
