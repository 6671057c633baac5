n = int(input())
best = [[0] * (n + 1)] * (n + 1)
for i in range(1, n + 1):
    for j, x in enumerate(map(int, input().split()), 1):
        best[i][j] = max(best[i - 1][j - 1], best[i - 1][j]) + x
print(max(best[n]))
