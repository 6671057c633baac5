n, s = map(int, input().split())
numbers = list(map(int, input().split()))
count = 0


def pick(start, total):
    for i in range(start, n):
        if total + numbers[i] == s:
            count += 1  # fault: global
        pick(i + 1, total + numbers[i])


pick(0, 0)
print(count)
