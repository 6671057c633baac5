import re
import sys
from bisect import bisect_left, bisect_right

input = sys.stdin.readline
PIECE = re.compile("[0-9]+|[a-z]+")


# 문자열로 비교하면 이름표의 순서가 되는 키
def key_of(label):
    key = ""
    for piece in PIECE.findall(label):
        if piece.isdigit():
            digits = piece.lstrip("0")
            key += "#" + chr(65 + len(digits)) + digits
        else:
            key += "$" + piece
    return key


n, q = map(int, input().split())
keys = sorted(key_of(input()) for _ in range(n))
counts = []
for _ in range(q):
    low, high = sorted(map(key_of, input().split()))
    first = bisect_left(keys, low)
    counts.append(bisect_right(keys, high) - first)
print("\n".join(map(str, counts)))
