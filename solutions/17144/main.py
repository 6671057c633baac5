DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
PURIFIER = -1


def inside(r, c):
    return 0 <= r < n and 0 <= c < m


def neighbours(r, c):
    cells = [(r + DR[d], c + DC[d]) for d in range(4)]
    return [
        (nr, nc)
        for nr, nc in cells
        if inside(nr, nc) and room[nr][nc] != PURIFIER
    ]


def spread(room):
    after = [row[:] for row in room]
    for r in range(n):
        for c in range(m):
            share = room[r][c] // 5  # 옛 판에서 읽고
            if share > 0:
                for nr, nc in near[r][c]:
                    after[nr][nc] += share  # 새 판에 씁니다
                    after[r][c] -= share
    return after


def blow(room, r, turn):
    c, d, carried = 1, 1, 0
    while room[r][c] != PURIFIER:
        room[r][c], carried = carried, room[r][c]
        if not inside(r + DR[d], c + DC[d]):
            d = (d + turn) % 4
        r, c = r + DR[d], c + DC[d]


n, m, t = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
upper = [row[0] for row in room].index(PURIFIER)
# 먼지를 받을 이웃은 변하지 않으므로 한 번만 구합니다
near = []
for r in range(n):
    near.append([neighbours(r, c) for c in range(m)])
for _ in range(t):
    room = spread(room)
    blow(room, upper, 3)
    blow(room, upper + 1, 1)
print(sum(map(sum, room)) - 2 * PURIFIER)
