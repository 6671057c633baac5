import sys

input = sys.stdin.readline
MOD = 1_000_000_009
MAX = 1_000

# dp[m][n]: n의 합 가운데 항이 m개인 것의 수
dp = [[0] * (MAX + 1) for _ in range(MAX + 1)]
dp[0][0] = 1
for m in range(1, MAX + 1):
    above, row = dp[m - 1], dp[m]
    # 항 m개로는 3m까지만 만들 수 있습니다.
    for n in range(m, min(3 * m, MAX) + 1):
        # 마지막 항 1, 2, 3을 떼면 항이 하나 줄어듭니다.
        row[n] = sum(above[max(n - 3, 0) : n]) % MOD

for _ in range(int(input())):
    n, m = map(int, input().split())
    print(dp[m][n])
