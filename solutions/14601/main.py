tiles = 0


def cover(top, left, size, hole_r, hole_c):
    """구멍이 하나 있는 정사각형을 타일로 덮습니다."""
    global tiles
    if size == 1:
        return
    tiles += 1
    tile, half = tiles, size // 2
    for i, j in (0, 0), (0, 1), (1, 0), (1, 1):
        r, c = top + i * half, left + j * half
        in_rows = r <= hole_r < r + half
        if in_rows and c <= hole_c < c + half:
            cover(r, c, half, hole_r, hole_c)
            continue
        # 가운데 타일이 이 부분의 구멍이 됩니다.
        mid_r = top + half - 1 + i
        mid_c = left + half - 1 + j
        board[mid_r][mid_c] = tile
        cover(r, c, half, mid_r, mid_c)


side = 2 ** int(input())
x, y = map(int, input().split())
board = [[0] * side for _ in range(side)]
# y는 아래에서부터 세고, 행은 위에서부터 셉니다.
board[side - y][x - 1] = -1
cover(0, 0, side, side - y, x - 1)
for row in board:
    print(*row)
