# 앞에서부터 둘씩 곱하고, 남은 하나는 그대로 더합니다
def in_pairs(values):
    total = 0
    for i in range(0, len(values) - 1, 2):
        total += values[i] * values[i + 1]
    if len(values) % 2 == 1:
        total += values[-1]
    return total


def largest_sum(values):
    values.sort()
    low = [x for x in values if x <= 0]
    high = [x for x in reversed(values) if x >= 2]
    return in_pairs(low) + values.count(1) + in_pairs(high)


n = int(input())
print(largest_sum([int(input()) for _ in range(n)]))
