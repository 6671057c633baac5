import sys
from functools import lru_cache

input = sys.stdin.readline
print = sys.stdout.write


@lru_cache(maxsize=None)
def ways(n):
    return int(n == 0) if n <= 0 else ways(n - 1) + ways(n - 2) + ways(n - 3)


for _ in range(int(input().rstrip())):
    print(str(ways(int(input()))) + "\n")
