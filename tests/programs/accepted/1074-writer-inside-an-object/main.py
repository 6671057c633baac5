import io
import sys


class Judge:
    out = io.TextIOWrapper(sys.stdout.buffer)


n, r, c = map(int, input().split())
print(int(f"{r:b}", 4) * 2 + int(f"{c:b}", 4), file=Judge.out)
