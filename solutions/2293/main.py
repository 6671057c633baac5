def count_ways(k, coins):
    # dp[w]: 지금까지의 동전으로 w원을 내는 방법의 수
    dp = [1] + [0] * k
    for coin in coins:
        # 작은 쪽부터 채워야 같은 동전을 또 씁니다.
        for w in range(coin, k + 1):
            dp[w] += dp[w - coin]
    return dp[k]


n, k = map(int, input().split())
print(count_ways(k, [int(input()) for _ in range(n)]))
