import sys

input = sys.stdin.readline


def is_uniform(top, left, size):
    same = [paper[top][left]] * size
    for row in paper[top : top + size]:
        if row[left : left + size] != same:
            return False
    return True


# 맡은 영역에서 나오는 조각을 모두 셉니다.
def f(a, b, n):
    if is_uniform(a, b, n):
        # 한 색이면 조각 하나
        pieces[paper[a][b]] += 1
        return
    half = n // 2
    f(a, b, half)  # 왼쪽 위
    f(a + half, b, half)  # 왼쪽 아래
    f(a, b + half, half)  # 오른쪽 위
    f(a + half, b + half, half)  # 오른쪽 아래


n = int(input())
paper = [list(map(int, input().split())) for _ in range(n)]
pieces = [0, 0]  # 흰색, 파란색
f(0, 0, n)
print(*pieces, sep="\n")
