n, k = map(int, input().split())

# dp[i]: i를 1, 2, 3의 합으로 나타내는 방법의 수
dp = [1, 1, 2]
for i in range(3, n + 1):
    dp.append(dp[i - 1] + dp[i - 2] + dp[i - 3])

if k > dp[n]:
    print(-1)
else:
    terms = []
    while n > 0:
        # term으로 시작하는 합은 dp[n - term]개입니다.
        # k번째가 그 안에 없으면 통째로 건너뜁니다.
        term = 1
        while k > dp[n - term]:
            k -= dp[n - term]
            term += 1
        terms.append(term)
        n -= term
    print(*terms, sep="+")
