def nearest_pair(a):
    a.sort()
    left, right = 0, len(a) - 1
    low, high = a[left], a[right]
    while left < right:
        total = a[left] + a[right]
        if abs(total) < abs(low + high):
            low, high = a[left], a[right]
        if total < 0:
            left += 1
        else:
            right -= 1
    return low, high


n = int(input())
print(*nearest_pair(list(map(int, input().split()))))
