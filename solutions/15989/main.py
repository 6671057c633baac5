import sys

input = sys.stdin.readline
MAX = 10_000

# dp[n]: 지금까지 들여온 항만으로 n을 만드는 방법의 수
dp = [0] * (MAX + 1)


def fill_table():
    dp[0] = 1
    # 항이 바깥 반복문이어야 순서를 무시합니다.
    for term in 1, 2, 3:
        for n in range(term, MAX + 1):
            dp[n] += dp[n - term]


fill_table()
for _ in range(int(input())):
    n = int(input())
    print(dp[n])
