import sys

input = sys.stdin.readline


def is_uniform(top, left, size):
    same = [paper[top][left]] * size
    for row in paper[top : top + size]:
        if row[left : left + size] != same:
            return False
    return True


def cut(top, left, size):
    """(top, left)에서 시작하는 정사각형을 자릅니다."""
    if is_uniform(top, left, size):
        pieces[paper[top][left]] += 1
        return
    half = size // 2
    cut(top, left, half)
    cut(top, left + half, half)
    cut(top + half, left, half)
    cut(top + half, left + half, half)


n = int(input())
paper = [list(map(int, input().split())) for _ in range(n)]
pieces = [0, 0]  # 흰색, 파란색
cut(0, 0, n)
print(*pieces, sep="\n")
