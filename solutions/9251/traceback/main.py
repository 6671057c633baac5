def fill(a, b):
    n, m = len(a), len(b)
    # 0행과 0열은 0
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            if a[i - 1] == b[j - 1]:
                # 같으면 짝짓기
                dp[i][j] = dp[i - 1][j - 1] + 1
            else:
                # 다르면 한쪽 버리기
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])
    return dp


def traceback(dp, a, b):
    i, j, common = len(a), len(b), ""
    while i > 0 and j > 0:
        if a[i - 1] == b[j - 1]:  # 짝지은 글자
            common = a[i - 1] + common
            i, j = i - 1, j - 1
        elif dp[i - 1][j] >= dp[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return common


a = input().strip()
b = input().strip()
print(len(traceback(fill(a, b), a, b)))
