def lis(a):
    # dp[i]: a[i]에서 끝나는 최대 길이
    dp = [0] * len(a)
    for i in range(len(a)):
        dp[i] = 1  # 혼자서도 길이 1
        for j in range(i):
            if a[j] < a[i]:
                # 더 작은 수 뒤에 붙이기
                dp[i] = max(dp[i], dp[j] + 1)
    return max(dp)  # 가장 큰 칸이 답


input()
print(lis(list(map(int, input().split()))))
