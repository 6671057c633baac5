MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


# (r, c)에서 새로 방문한 집의 수를 돌려줍니다.
def dfs(r, c):
    if not (0 <= r < n and 0 <= c < n):
        return 0
    if houses[r][c] == "0" or visited[r][c]:
        return 0
    visited[r][c] = True
    size = 1
    for dr, dc in MOVES:
        size += dfs(r + dr, c + dc)
    return size


n = int(input())
houses = [input() for _ in range(n)]
visited = [[False] * n for _ in range(n)]
sizes = []
for r in range(n):
    for c in range(n):
        size = dfs(r, c)
        if size > 0:
            sizes.append(size)
print(len(sizes), *sorted(sizes), sep="\n")
