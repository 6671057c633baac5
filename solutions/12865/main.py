def knapsack(k, items):
    dp = [0] * (k + 1)  # 빈 배낭
    for weight, value in items:
        # 용량이 큰 쪽부터
        for w in range(k, weight - 1, -1):
            take = dp[w - weight] + value
            if take > dp[w]:  # 넣는 경우와 비교
                dp[w] = take
    return dp[k]  # 답


n, k = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
print(knapsack(k, items))
