STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def unite(r, c, seen):
    seen[r][c] = True
    group = [(r, c)]
    # 목록이 큐의 역할도 합니다
    for r, c in group:
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            gap = abs(land[r][c] - land[nr][nc])
            if not seen[nr][nc] and low <= gap <= high:
                seen[nr][nc] = True
                group.append((nr, nc))
    mean = sum(land[r][c] for r, c in group) // len(group)
    for r, c in group:
        land[r][c] = mean
    return len(group)


def pass_day():
    seen = [[False] * n for _ in range(n)]
    moved = False
    for r in range(n):
        for c in range(n):
            if not seen[r][c] and unite(r, c, seen) > 1:
                moved = True
    return moved


n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
days = 0
while pass_day():
    days += 1
print(days)
