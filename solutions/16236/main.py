from collections import deque

STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]
SHARK = 9


def find_fish(r, c, size):
    seen = {(r, c)}
    queue = deque([(0, r, c)])
    found = []
    while queue:
        dist, r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            found.append((dist, r, c))
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if (nr, nc) not in seen and sea[nr][nc] <= size:
                seen.add((nr, nc))
                queue.append((dist + 1, nr, nc))
    # 거리, 행, 열의 순서로 비교합니다
    return min(found) if found else None


def hunt(r, c):
    sea[r][c] = 0
    size, eaten, seconds = 2, 0, 0
    while True:
        fish = find_fish(r, c, size)  # 탐색
        if fish is None:
            return seconds  # 끝
        dist, r, c = fish
        seconds += dist  # 가서 먹기
        sea[r][c] = 0
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0  # 성장


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for r in range(n):
    if SHARK in sea[r]:
        print(hunt(r, sea[r].index(SHARK)))
