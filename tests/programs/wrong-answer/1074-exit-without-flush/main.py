import os

n, r, c = map(int, input().split())
print(int(f"{r:b}", 4) * 2 + int(f"{c:b}", 4))
os._exit(0)
