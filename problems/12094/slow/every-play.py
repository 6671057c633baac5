# Tries all 4^10 plays, with no pruning.
from functools import cache


@cache
def slide(row):
    tiles, merged = [tile for tile in row if tile], []
    while tiles:
        tile = tiles.pop(0)
        merged.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return tuple(merged + [0] * (len(row) - len(merged)))


def search(board, left):
    if left == 0:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        best = max(best, search(tuple(map(slide, board)), left - 1))
        board = tuple(zip(*board[::-1]))
    return best


n = int(input())
print(search([tuple(map(int, input().split())) for _ in range(n)], 10))
