def descend(rows):
    # dp[c]: 지금 행의 c열에서 바닥까지의 최대 합
    dp = [0] * (len(rows) + 1)
    for row in reversed(rows):
        for c, value in enumerate(row):
            dp[c] = value + max(dp[c], dp[c + 1])
    return dp[0]


n = int(input())
rows = [list(map(int, input().split())) for _ in range(n)]
print(descend(rows))
