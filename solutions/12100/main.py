def slide(row):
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


def search(board, left):
    """left번 더 움직여 만드는 가장 큰 타일입니다."""
    if left == 0:
        return max(map(max, board))
    best = 0
    # 돌려 가며 왼쪽으로 밀면 네 방향이 됩니다.
    # 판이 돌아가 있어도 답은 같아 되돌리지 않습니다.
    for _ in range(4):
        moved = tuple(map(slide, board))
        best = max(best, search(moved, left - 1))
        board = rotate(board)
    return best


n = int(input())
board = tuple(
    tuple(map(int, input().split())) for _ in range(n)
)
print(search(board, 5))
