import sys

input = sys.stdin.readline
MIXED = 2


# 맡은 영역의 색을 돌려줍니다.
def merge(a, b, n):
    if n == 1:
        return paper[a][b]
    h = n // 2
    got = [
        merge(a, b, h),  # 왼쪽 위
        merge(a, b + h, h),  # 오른쪽 위
        merge(a + h, b, h),  # 왼쪽 아래
        merge(a + h, b + h, h),  # 오른쪽 아래
    ]
    if got[0] == got[1] == got[2] == got[3]:
        return got[0]
    for color in got:
        pieces[color] += 1  # 조각은 부모가 셉니다.
    return MIXED


def count_pieces(n):
    # 종이 전체에는 세어 줄 부모가 없습니다.
    pieces[merge(0, 0, n)] += 1


n = int(input())
paper = [list(map(int, input().split())) for _ in range(n)]
pieces = [0, 0, 0]  # 흰색, 파란색, 섞임
count_pieces(n)
print(*pieces[:2], sep="\n")
