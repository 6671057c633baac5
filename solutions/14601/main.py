tiles = 0


# hole 한 칸만 남기고 영역을 덮습니다.
def cover(top, left, size, hole):
    global tiles
    half = size // 2
    r, c = top + half, left + half
    # 네 부분의 구멍은 가운데 칸입니다.
    holes = [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)]
    # 이미 구멍이 있는 부분만 예외입니다.
    q = 2 * (hole[0] >= r) + (hole[1] >= c)
    holes[q] = hole
    # 가운데 타일을 놓습니다.
    tiles += 1
    for i, (row, col) in enumerate(holes):
        if i != q:
            board[row][col] = tiles
    if size == 2:  # 기저 조건
        return
    cover(top, left, half, holes[0])  # 왼쪽 위
    cover(top, c, half, holes[1])  # 오른쪽 위
    cover(r, left, half, holes[2])  # 왼쪽 아래
    cover(r, c, half, holes[3])  # 오른쪽 아래


side = 2 ** int(input())
x, y = map(int, input().split())
board = [[0] * side for _ in range(side)]
# y는 아래에서부터 세고, 행은 위에서부터 셉니다.
board[side - y][x - 1] = -1
cover(0, 0, side, (side - y, x - 1))
for row in board:
    print(*row)
