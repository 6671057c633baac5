import sys

input = sys.stdin.readline


def is_uniform(top, left, size):
    value = paper[top][left]
    for r in range(top, top + size):
        if paper[r].count(value, left, left + size) < size:
            return False
    return True


def cut(top, left, size):
    """(top, left)에서 시작하는 정사각형을 자릅니다."""
    if size == 1 or is_uniform(top, left, size):
        pieces[paper[top][left]] += 1
        return
    third = size // 3
    for r in range(top, top + size, third):
        for c in range(left, left + size, third):
            cut(r, c, third)


n = int(input())
# 478만 칸을 int로 바꾸면 느립니다.
# -1을 "-"로 줄여서 한 칸을 한 글자로 둡니다.
paper = [
    input().replace("-1", "-").replace(" ", "")
    for _ in range(n)
]
pieces = {"-": 0, "0": 0, "1": 0}
cut(0, 0, n)
print(*pieces.values(), sep="\n")
