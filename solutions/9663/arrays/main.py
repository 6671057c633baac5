def place(row):
    # 모든 행을 채웠습니다
    if row == n:
        return 1
    ways = 0
    # 이 행의 칸을 차례로 살핍니다
    for c in range(n):
        s, d = row + c, row - c + n - 1
        if column[c] or sums[s] or diffs[d]:
            continue
        # 놓습니다
        column[c] = sums[s] = diffs[d] = True
        ways += place(row + 1)
        # 치웁니다
        column[c] = sums[s] = diffs[d] = False
    return ways


n = int(input())
column = [False] * n
sums = [False] * (2 * n - 1)
diffs = [False] * (2 * n - 1)
total = 0
# place(0)과 같지만 좌우 대칭으로 일을 절반만 합니다
for c in range((n + 1) // 2):
    column[c] = sums[c] = diffs[n - 1 - c] = True
    total += place(1) * (1 if 2 * c + 1 == n else 2)
    column[c] = sums[c] = diffs[n - 1 - c] = False
print(total)
