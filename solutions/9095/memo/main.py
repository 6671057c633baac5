# memo[n]이 0이면 아직 구하지 않은 것입니다.
memo = [0, 1, 2, 4] + [0] * 7


def ways(n):
    if memo[n] == 0:
        memo[n] = ways(n - 1) + ways(n - 2) + ways(n - 3)
    return memo[n]


for _ in range(int(input())):
    print(ways(int(input())))
