def fill(a):
    # dp[i]: a[i]에서 끝나는 최대 길이
    dp = [0] * len(a)
    for i in range(len(a)):
        dp[i] = 1  # 혼자서도 길이 1
        for j in range(i):
            if a[j] < a[i]:
                # 더 작은 수 뒤에 붙이기
                dp[i] = max(dp[i], dp[j] + 1)
    return dp


def traceback(dp, a):
    i = dp.index(max(dp))  # 가장 큰 칸에서 출발
    path = [a[i]]
    for j in range(i - 1, -1, -1):
        if a[j] < a[i] and dp[j] == dp[i] - 1:
            path.append(a[j])
            i = j
    return path[::-1]  # 뒤에서부터 모았습니다.


input()
a = list(map(int, input().split()))
print(len(traceback(fill(a), a)))
