import sys

input = sys.stdin.readline
MOD = 1_000_000_009
MAX = 1_000_000

# dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
# 재귀로는 깊이가 100만이 되므로 반복문으로 채웁니다.
dp = [1, 1, 2]
for n in range(3, MAX + 1):
    dp.append((dp[n - 1] + dp[n - 2] + dp[n - 3]) % MOD)

for _ in range(int(input())):
    n = int(input())
    print(dp[n])
