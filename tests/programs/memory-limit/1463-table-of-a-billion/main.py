steps = [0] * 10**9
n = int(input())
for i in range(2, n + 1):
    steps[i] = 1 + min(steps[i - 1], steps[i // 2] + i % 2, steps[i // 3] + i % 3)
print(steps[n])
