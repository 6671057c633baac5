import sys
from collections import deque

input = sys.stdin.readline
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def ripen(box, n, m):
    # 익은 토마토를 모두 넣고 시작합니다
    queue = deque(
        (r, c)
        for r in range(n)
        for c in range(m)
        if box[r][c] == 1
    )
    last = 1
    while queue:
        r, c = queue.popleft()
        last = box[r][c]
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            inside = 0 <= nr < n and 0 <= nc < m
            if inside and box[nr][nc] == 0:
                # 익은 날에 1을 더해 적습니다
                box[nr][nc] = last + 1
                queue.append((nr, nc))
    if any(0 in row for row in box):
        return -1
    return last - 1


# 열의 수가 먼저 주어집니다
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
print(ripen(box, n, m))
