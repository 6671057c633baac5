def shortest(a, s):
    n = len(a)
    best, total, left = n + 1, 0, 0
    for right in range(n):
        total += a[right]  # 늘리기
        while total >= s:
            best = min(best, right - left + 1)
            total -= a[left]  # 줄이기
            left += 1
    return best if best <= n else 0


n, s = map(int, input().split())
print(shortest(list(map(int, input().split())), s))
