import sys

input = sys.stdin.readline
MOD = 1_000_000_009
MAX = 100_000

# dp[0][n], dp[1][n]: 항이 짝수 개, 홀수 개인 합의 수
dp = [[0] * (MAX + 1) for _ in range(2)]


def fill_table():
    # 초기값: N = 1
    dp[1][1] = 1
    # 초기값: N = 2
    dp[0][2], dp[1][2] = 1, 1
    # 초기값: N = 3
    dp[0][3], dp[1][3] = 2, 2
    for n in range(4, MAX + 1):
        # 항이 짝수 개인 합
        dp[0][n] = (dp[1][n - 1] + dp[1][n - 2]
                    + dp[1][n - 3]) % MOD
        # 항이 홀수 개인 합
        dp[1][n] = (dp[0][n - 1] + dp[0][n - 2]
                    + dp[0][n - 3]) % MOD


fill_table()
for _ in range(int(input())):
    n = int(input())
    print(dp[1][n], dp[0][n])
