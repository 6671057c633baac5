from collections import deque

DR = [1, 2, 2, 1, -1, -2, -2, -1]
DC = [2, 1, -1, -2, -2, -1, 1, 2]
JUMPS = list(zip(DR, DC))


def bfs(n, r1, c1, r2, c2):
    # 테스트 케이스마다 새로 만듭니다.
    dist = [[-1] * n for _ in range(n)]
    dist[r1][c1] = 0
    queue = deque([(r1, c1)])
    while dist[r2][c2] == -1:
        r, c = queue.popleft()
        for dr, dc in JUMPS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist[r2][c2]


for _ in range(int(input())):
    n = int(input())
    r1, c1 = map(int, input().split())
    r2, c2 = map(int, input().split())
    print(bfs(n, r1, c1, r2, c2))
