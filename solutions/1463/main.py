def to_one(n):
    # dp[1] = 0에서 시작
    dp = [0] * (n + 1)
    for i in range(2, n + 1):
        best = dp[i - 1]
        if i % 2 == 0:
            best = min(best, dp[i // 2])
        if i % 3 == 0:
            best = min(best, dp[i // 3])
        dp[i] = best + 1  # 가장 좋은 후보 + 1
    return dp[n]  # 답


print(to_one(int(input())))
