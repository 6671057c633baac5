from functools import cache


@cache  # 같은 행이 거듭 나오므로 결과를 기억합니다.
def slide_row(row):
    """한 행을 왼쪽으로 밉니다."""
    result = []
    # 방금 합친 타일은 또 합치지 않습니다.
    can_merge = False
    for tile in row:
        if tile == 0:
            continue
        if can_merge and result[-1] == tile:
            result[-1] *= 2
            can_merge = False
        else:
            result.append(tile)
            can_merge = True
    return tuple(result + [0] * (len(row) - len(result)))


def rotate(board):
    """판을 시계 방향으로 90도 돌립니다."""
    return tuple(zip(*board[::-1]))


def can_improve(board, left):
    # best를 넘으려면 2 * best를 만들어야 합니다.
    # 타일은 한 번에 두 배까지만 커지므로, 너무 작은
    # 타일을 뺀 합이 그에 못 미치면 가망이 없습니다.
    goal = 2 * best
    least = goal >> left
    useful = [t for row in board for t in row if t >= least]
    return sum(useful) >= goal


def search(board, left):
    global best
    # 횟수가 이만큼 남은 채로 이미 본 판은 건너뜁니다.
    if seen.get(board, -1) >= left:
        return
    best = max(best, max(map(max, board)))
    if left == 0 or not can_improve(board, left):
        return
    seen[board] = left
    # 돌려 가며 왼쪽으로 밀면 네 방향이 됩니다.
    # 판이 돌아가 있어도 답은 같아 되돌리지 않습니다.
    for _ in range(4):
        moved = tuple(map(slide_row, board))
        if moved != board:
            search(moved, left - 1)
        board = rotate(board)


n = int(input())
board = tuple(
    tuple(map(int, input().split())) for _ in range(n)
)
best = 0
seen = {}
search(board, 10)
print(best)
