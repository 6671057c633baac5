BUILDING, DRAIN = -1, -2
DR, DC = (-1, 0, 1, 0), (0, 1, 0, -1)


def inside(r, c):
    return 0 <= r < rows and 0 <= c < cols


# 목표로 가는 첫걸음. 제자리는 -1, 목표가 없으면 None
def search(r, c, d, wants_snow):
    # 앞, 왼쪽, 오른쪽, 뒤
    order = [(d + turn) % 4 for turn in (0, 3, 1, 2)]
    seen = [row[:] for row in taken]
    layer = [(r, c, -1)]
    while layer:
        goals, following = [], []
        for r, c, first in layer:
            cell = town[r][c]
            if cell > 0 if wants_snow else cell == DRAIN:
                goals.append((-cell, r, c, first))
            for way in order:
                nr, nc = r + DR[way], c + DC[way]
                if not inside(nr, nc) or seen[nr][nc]:
                    continue
                if town[nr][nc] != BUILDING:
                    seen[nr][nc] = True
                    step = way if first < 0 else first
                    following.append((nr, nc, step))
        if goals:
            return min(goals)[3]
        layer = following
    return None


def drive(r, c, d, load, dumped):
    way = None
    if load < capacity:
        way = search(r, c, d, True)
    if way is None and load > 0:
        way = search(r, c, d, False)
    if way is not None and way >= 0:
        taken[r][c] = False
        r, c, d = r + DR[way], c + DC[way], way
        taken[r][c] = True
    if town[r][c] == DRAIN:
        return r, c, d, 0, dumped + load
    amount = min(town[r][c], capacity - load)
    town[r][c] -= amount
    return r, c, d, load + amount, dumped


def blow(way):
    before = [row[:] for row in town]
    for r in range(rows):
        for c in range(cols):
            amount = before[r][c] // 2
            if amount <= 0 or taken[r][c]:
                continue
            nr, nc = r + DR[way], c + DC[way]
            if inside(nr, nc):
                cell = town[nr][nc]
                if cell == BUILDING or taken[nr][nc]:
                    continue
                if cell != DRAIN:
                    town[nr][nc] += amount
            town[r][c] -= amount


rows, cols, k, capacity = map(int, input().split())
town = [list(map(int, input().split())) for _ in range(rows)]
taken = [[False] * cols for _ in range(rows)]
ploughs = []
for _ in range(k):
    r, c, d = map(int, input().split())
    ploughs.append((r - 1, c - 1, d, 0, 0))
    taken[r - 1][c - 1] = True
for letter in input().strip():
    for i in range(k):
        ploughs[i] = drive(*ploughs[i])
    blow("URDL".index(letter))
for r, c, _, _, dumped in ploughs:
    print(r + 1, c + 1, dumped)
