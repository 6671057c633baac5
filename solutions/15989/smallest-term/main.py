import sys

input = sys.stdin.readline
MAX = 10_000

# dp[i][n]: n의 합 가운데 최소 항이 i + 1인 것의 수
dp = [[0] * (MAX + 1) for _ in range(3)]


def fill_table():
    # 초기값: N = 1
    dp[0][1] = 1
    # 초기값: N = 2
    dp[0][2], dp[1][2] = 1, 1
    # 초기값: N = 3
    dp[0][3], dp[2][3] = 2, 1
    for n in range(4, MAX + 1):
        # 최소 항이 1인 합
        dp[0][n] = (dp[0][n - 1] + dp[1][n - 1]
                    + dp[2][n - 1])
        # 최소 항이 2인 합
        dp[1][n] = dp[1][n - 2] + dp[2][n - 2]
        # 최소 항이 3인 합
        dp[2][n] = dp[2][n - 3]


fill_table()
for _ in range(int(input())):
    n = int(input())
    print(dp[0][n] + dp[1][n] + dp[2][n])
