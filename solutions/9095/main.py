import sys

input = sys.stdin.readline
MAX = 10

# dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
dp = [1, 1, 2]  # 0은 아무것도 더하지 않는 한 가지
for n in range(3, MAX + 1):
    # 마지막 항이 1, 2, 3인 경우를 더합니다.
    dp.append(dp[n - 1] + dp[n - 2] + dp[n - 3])

for _ in range(int(input())):
    n = int(input())
    print(dp[n])
