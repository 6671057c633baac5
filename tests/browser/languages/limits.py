import functools
import sys


@functools.cache
def cached(n):
    return n and cached(n - 1) + 1


def recurse(n):
    return recurse(n + 1)


what, n = input().split()
n = int(n)
if what == "work":
    print(sum(i * i % 7 for i in range(n * 200_000)))
elif what == "spin":
    print("before")
    while True:
        pass
elif what == "fill":
    cells = [0] * (n << 17)
elif what == "grow":
    queue = []
    while True:
        queue.append([n] * 100)
elif what == "cached":
    sys.setrecursionlimit(20_000)
    print(cached(n))
else:
    recurse(n)
