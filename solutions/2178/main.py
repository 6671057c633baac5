from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def bfs():
    dist = [[0] * m for _ in range(n)]
    # 출발 칸도 한 칸으로 셉니다
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        # 맨 앞을 꺼냅니다
        r, c = queue.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maze[nr][nc] == "0" or dist[nr][nc] != 0:
                continue
            # 거리를 적으면서 넣습니다
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
    return dist[n - 1][m - 1]


n, m = map(int, input().split())
maze = [input() for _ in range(n)]
print(bfs())
