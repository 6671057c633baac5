import sys
from functools import cache

sys.setrecursionlimit(20000)


@cache
def ways(n):  # cause: 깊이 제한
    return int(n == 0) if n <= 0 else (ways(n - 1) + ways(n - 2) + ways(n - 3)) % 1000000009


for _ in range(int(input())):
    print(ways(int(input())))
