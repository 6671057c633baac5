import sys

input = sys.stdin.readline
MOD = 1_000_000_009
MAX = 100_000

# dp[i][n]: n의 합 가운데 마지막 항이 i + 1인 것의 수
dp = [[0] * (MAX + 1) for _ in range(3)]
dp[0][1] = dp[1][2] = 1
dp[0][3] = dp[1][3] = dp[2][3] = 1  # 2+1, 1+2, 3
for n in range(4, MAX + 1):
    # 마지막 항을 떼면 다른 수로 끝나는 합이 남습니다.
    dp[0][n] = (dp[1][n - 1] + dp[2][n - 1]) % MOD
    dp[1][n] = (dp[0][n - 2] + dp[2][n - 2]) % MOD
    dp[2][n] = (dp[0][n - 3] + dp[1][n - 3]) % MOD

for _ in range(int(input())):
    n = int(input())
    print((dp[0][n] + dp[1][n] + dp[2][n]) % MOD)
