# 타일을 위로 당겨 빈칸을 없앱니다.
def shift(board):
    for c in range(n):
        top = 0  # 다음 타일을 놓을 행
        for row in board:
            if tile := row[c]:
                row[c] = 0
                board[top][c] = tile
                top += 1


# 위에서부터 같은 이웃을 합칩니다.
def merge(board):
    for above, row in zip(board, board[1:]):
        for c in range(n):
            if above[c] == row[c]:
                above[c] *= 2
                row[c] = 0


# 시계 방향으로 90도씩 turns번 돌린 판입니다.
def rotate(board, turns):
    for _ in range(turns):
        board = list(map(list, zip(*board[::-1])))
    return board


# dir 방향으로 민 새 판입니다.
def change_map(board, dir):
    board = rotate(board, dir + 1)  # 회전
    shift(board)  # 밀기
    merge(board)  # 합치기
    shift(board)  # 다시 밀기
    return rotate(board, 3 - dir)  # 되돌려 회전


# left번 더 밀어도 best를 넘을 수 없는가?
def hopeless(board, left):
    goal, material = 2 * best, 0
    for row in board:
        for tile in row:
            if tile << left >= goal:
                material += tile
    return material < goal


def search(board, left):
    global best
    best = max(best, max(map(max, board)))
    if left == 0 or hopeless(board, left):  # 상한
        return
    key = tuple(map(tuple, board))
    if seen.get(key, 0) >= left:  # 본 판 생략
        return
    seen[key] = left
    for dir in range(4):
        moved = change_map(board, dir)
        if moved != board:  # 그대로인 이동 생략
            search(moved, left - 1)


n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
seen: dict[tuple[tuple[int, ...], ...], int] = {}
search(start, 5)
print(best)
