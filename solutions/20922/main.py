def longest(a, k):
    count = [0] * (max(a) + 1)
    best, left = 0, 0
    for right in range(len(a)):
        count[a[right]] += 1
        while count[a[right]] > k:
            count[a[left]] -= 1
            left += 1
        best = max(best, right - left + 1)
    return best


n, k = map(int, input().split())
print(longest(list(map(int, input().split())), k))
