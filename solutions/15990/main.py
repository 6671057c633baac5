import sys

input = sys.stdin.readline
MOD = 1_000_000_009
MAX = 100_000

# dp[i][n]: n의 합 가운데 마지막 항이 i + 1인 것의 수
dp = [[0] * (MAX + 1) for _ in range(3)]


def fill_table():
    # 초기값: N = 1
    dp[0][1] = 1
    # 초기값: N = 2
    dp[1][2] = 1
    # 초기값: N = 3
    dp[0][3], dp[1][3], dp[2][3] = 1, 1, 1
    for n in range(4, MAX + 1):
        # 끝이 1인 합
        dp[0][n] = (dp[1][n - 1] + dp[2][n - 1]) % MOD
        # 끝이 2인 합
        dp[1][n] = (dp[0][n - 2] + dp[2][n - 2]) % MOD
        # 끝이 3인 합
        dp[2][n] = (dp[0][n - 3] + dp[1][n - 3]) % MOD


fill_table()
for _ in range(int(input())):
    n = int(input())
    print((dp[0][n] + dp[1][n] + dp[2][n]) % MOD)
