# cause: setrecursionlimit
memo = {1: 0}


def steps(n):
    if n not in memo:
        memo[n] = 1 + min([steps(n - 1)] + [steps(n // d) for d in (2, 3) if n % d == 0])
    return memo[n]


print(steps(int(input())))
