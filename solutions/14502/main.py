from collections import deque
from itertools import combinations

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
EMPTY, WALL, VIRUS = 0, 1, 2


def cells_of(lab, value):
    cells = [(r, c) for r in range(n) for c in range(m)]
    return [(r, c) for r, c in cells if lab[r][c] == value]


def spread(board, viruses):
    queue = deque(viruses)
    while queue:
        r, c = queue.popleft()
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if board[nr][nc] == EMPTY:
                board[nr][nc] = VIRUS
                queue.append((nr, nc))


def try_all(lab):
    empty = cells_of(lab, EMPTY)
    viruses = cells_of(lab, VIRUS)
    best = 0
    for walls in combinations(empty, 3):
        board = [row[:] for row in lab]
        for r, c in walls:
            board[r][c] = WALL  # 고르기
        spread(board, viruses)  # 돌려 보기
        safe = sum(row.count(EMPTY) for row in board)
        best = max(best, safe)  # 비교하기
    return best  # 답


n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
print(try_all(lab))
