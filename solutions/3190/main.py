from collections import deque

DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
EMPTY, APPLE, BODY = 0, 1, 2


def play(n, board, turns):
    r, c, d, second = 0, 0, 1, 0
    body = deque([(0, 0)])
    board[0][0] = BODY
    while True:
        second += 1
        r, c = r + DR[d], c + DC[d]
        if not (0 <= r < n and 0 <= c < n):
            return second  # 벽에 충돌
        if board[r][c] == BODY:
            return second  # 몸에 충돌
        if board[r][c] != APPLE:
            tr, tc = body.popleft()  # 꼬리 치우기
            board[tr][tc] = EMPTY
        body.append((r, c))  # 머리 놓기
        board[r][c] = BODY
        d = (d + turns.get(second, 0)) % 4  # 회전


n = int(input())
board = [[EMPTY] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = APPLE
turns = {}
for _ in range(int(input())):
    second, side = input().split()
    turns[int(second)] = 3 if side == "L" else 1
print(play(n, board, turns))
