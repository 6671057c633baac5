import array
import functools
import math
import sys
import threading

sys.setrecursionlimit(10**7)


def deep(n):
    return n and deep(n - 1) + 1


@functools.cache
def cached(n):
    return n and cached(n - 1) + 1


def summed(n):
    return n and sum(summed(n - step) + 1 for step in [1])


what, n = input().split()
n = int(n)
if what == "count":
    math.total = getattr(math, "total", 0) + n
    print(math.total, "한글")
elif what == "spin":
    while True:
        pass
elif what == "flood":
    while True:
        print("y")
elif what == "exit":
    print("bye")
    exit(n)
elif what == "index":
    print([0][n])
elif what == "thread":
    threading.stack_size(1 << 27)
    threading.Thread(target=lambda: print(deep(n))).start()
elif what == "wide":
    print(sys.maxsize, array.array("l", [1 << 40])[0])
else:
    print(globals()[what](n))
