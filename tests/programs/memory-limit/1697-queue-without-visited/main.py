from collections import deque

n, k = map(int, input().split())
paths = deque([[n]])
while paths[0][-1] != k:
    path = paths.popleft()
    paths.extend(path + [x] for x in (path[-1] - 1, path[-1] + 1, 2 * path[-1]))
print(len(paths[0]) - 1)
