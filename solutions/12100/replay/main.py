MOVES = 5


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


def play_game(v):
    global best
    board = start
    for dir in v:
        # 처음 판에서부터 차례로 밉니다.
        board = change_map(board, dir)
    best = max(best, max(map(max, board)))


# v는 지금까지 고른 방향의 목록입니다.
def BT(v):
    if len(v) == MOVES:
        play_game(v)
        return
    for dir in range(4):
        v.append(dir)
        BT(v)  # 하나 붙이고 내려갑니다.
        v.pop()


n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
BT([])
print(best)
