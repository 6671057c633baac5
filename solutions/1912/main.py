def largest_run(a):
    # dp[i]: a[i]에서 끝나는 구간의 최대 합
    dp = [0] * len(a)
    dp[0] = a[0]
    for i in range(1, len(a)):
        dp[i] = max(a[i], dp[i - 1] + a[i])
    return max(dp)


input()
print(largest_run(list(map(int, input().split()))))
