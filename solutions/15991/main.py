import sys

input = sys.stdin.readline
MOD = 1_000_000_009
MAX = 100_000

# dp[n]: n의 합 가운데 대칭인 것의 수
dp = [1, 1, 2, 2, 3, 3]  # 0부터 5까지는 직접 셉니다.
for n in range(6, MAX + 1):
    # 양 끝에서 1, 2, 3을 함께 떼어도 대칭입니다.
    dp.append((dp[n - 2] + dp[n - 4] + dp[n - 6]) % MOD)

for _ in range(int(input())):
    n = int(input())
    print(dp[n])
