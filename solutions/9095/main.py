import sys

input = sys.stdin.readline
MAX = 10

# dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
dp = [0] * (MAX + 1)


def fill_table():
    # 초기값
    dp[1], dp[2], dp[3] = 1, 2, 4
    for n in range(4, MAX + 1):
        # 마지막 항이 1, 2, 3인 경우를 더합니다.
        dp[n] = dp[n - 1] + dp[n - 2] + dp[n - 3]


fill_table()
for _ in range(int(input())):
    n = int(input())
    print(dp[n])
