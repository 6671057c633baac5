# Walks the whole tree from every node.
n = int(input())
neighbours = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, w = map(int, input().split())
    neighbours[u].append((v, w))
    neighbours[v].append((u, w))
best = 0
for start in range(1, n + 1):
    stack = [(start, 0, 0)]
    while stack:
        u, parent, length = stack.pop()
        best = max(best, length)
        for v, w in neighbours[u]:
            if v != parent:
                stack.append((v, u, length + w))
print(best)
