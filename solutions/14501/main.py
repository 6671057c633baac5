def best_pay(jobs):
    n = len(jobs)
    # dp[i]: i일부터 벌 수 있는 최대 보수 (0일부터 셈)
    dp = [0] * (n + 1)
    for i in range(n - 1, -1, -1):
        days, pay = jobs[i]
        dp[i] = dp[i + 1]  # 맡지 않는 경우
        if i + days <= n:
            dp[i] = max(dp[i], pay + dp[i + days])
    return dp[0]


n = int(input())
jobs = [tuple(map(int, input().split())) for _ in range(n)]
print(best_pay(jobs))
