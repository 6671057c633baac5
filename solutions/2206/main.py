from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def bfs(maze, n, m):
    # dist[b][r][c]: 벽을 b개 부수고 온 거리
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        b, r, c = queue.popleft()
        cells = dist[b][r][c]
        if r == n - 1 and c == m - 1:
            return cells
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            nb = b + maze[nr][nc]  # 벽이면 1이 늡니다.
            if nb <= 1 and dist[nb][nr][nc] == 0:
                dist[nb][nr][nc] = cells + 1
                queue.append((nb, nr, nc))
    return -1


n, m = map(int, input().split())
maze = [list(map(int, input().strip())) for _ in range(n)]
print(bfs(maze, n, m))
