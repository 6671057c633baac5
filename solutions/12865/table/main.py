def fill(k, items):
    n = len(items)
    dp = [[0] * (k + 1) for _ in range(n + 1)]  # 빈 배낭
    for i in range(1, n + 1):
        weight, value = items[i - 1]
        dp[i] = dp[i - 1].copy()  # 넣지 않는 경우
        for w in range(weight, k + 1):
            # 넣는 경우와 비교
            dp[i][w] = max(
                dp[i - 1][w], dp[i - 1][w - weight] + value
            )
    return dp  # 답은 dp[n][k]


# 배낭에 넣은 물건들의 인덱스를 돌려줍니다.
def traceback(dp, k, items):
    chosen, w = [], k
    for i in range(len(items), 0, -1):
        if dp[i][w] != dp[i - 1][w]:
            chosen.append(i - 1)
            w -= items[i - 1][0]
    return chosen


n, k = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
chosen = traceback(fill(k, items), k, items)
print(sum(items[i][1] for i in chosen))  # dp[n][k]와 같음
