# 첫 빈칸을 덮는 타일의 세 칸: (행, 열)의 차이
SHAPES = [
    [(0, 0), (0, 1), (1, 0)],
    [(0, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (1, -1)],
]


def is_empty(r, c):
    # 음수 인덱스는 오류 없이 반대쪽 끝을 읽습니다.
    return r < side and 0 <= c < side and board[r][c] == 0


def cover(cell, tile):
    """cell번 칸부터 끝까지 덮을 수 있으면 True입니다."""
    if cell == side * side:
        return True
    row, col = divmod(cell, side)
    if not is_empty(row, col):
        return cover(cell + 1, tile)
    for shape in SHAPES:
        cells = [(row + r, col + c) for r, c in shape]
        if all(is_empty(r, c) for r, c in cells):
            for r, c in cells:
                board[r][c] = tile
            if cover(cell + 1, tile + 1):
                return True
            for r, c in cells:  # 막혔으니 걷어 냅니다.
                board[r][c] = 0
    return False


side = 2 ** int(input())
x, y = map(int, input().split())
board = [[0] * side for _ in range(side)]
# y는 아래에서부터 세고, 행은 위에서부터 셉니다.
board[side - y][x - 1] = -1
cover(0, 1)
for row in board:
    print(*row)
