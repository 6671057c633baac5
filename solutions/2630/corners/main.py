import sys

input = sys.stdin.readline


def is_uniform(top, left, size):
    same = [paper[top][left]] * size
    for row in paper[top : top + size]:
        if row[left : left + size] != same:
            return False
    return True


# 맡은 영역에서 나오는 조각을 모두 셉니다.
def function(startX, startY, endX, endY):
    if is_uniform(startX, startY, endX - startX):
        # 한 색이면 조각 하나
        pieces[paper[startX][startY]] += 1
        return
    length = (endX - startX) // 2
    midX = startX + length
    midY = startY + length
    # 왼쪽 위
    function(startX, startY, midX, midY)
    # 오른쪽 위
    function(startX, midY, midX, endY)
    # 왼쪽 아래
    function(midX, startY, endX, midY)
    # 오른쪽 아래
    function(midX, midY, endX, endY)


n = int(input())
paper = [list(map(int, input().split())) for _ in range(n)]
pieces = [0, 0]  # 흰색, 파란색
function(0, 0, n, n)
print(*pieces, sep="\n")
