def paint(costs):
    n = len(costs)
    # dp[i][c]: i번 집이 색 c일 때 거기까지의 최소 비용
    dp = [[0] * 3 for _ in range(n + 1)]
    for i in range(1, n + 1):
        for c in range(3):
            a, b = (c + 1) % 3, (c + 2) % 3  # 다른 두 색
            before = min(dp[i - 1][a], dp[i - 1][b])
            dp[i][c] = before + costs[i - 1][c]
    return min(dp[n])


n = int(input())
costs = [list(map(int, input().split())) for _ in range(n)]
print(paint(costs))
