def apply(op, a, b):
    if op == 0:
        return a + b
    if op == 1:
        return a - b
    if op == 2:
        return a * b
    # //는 내림이므로 음수는 부호를 떼고 나눕니다
    return a // b if a >= 0 else -(-a // b)


def insert(i, value):
    """i번째 수 앞에 넣을 연산자를 고릅니다."""
    if i == n:
        results.append(value)
        return
    for op in range(4):
        if counts[op] == 0:
            continue
        counts[op] -= 1
        insert(i + 1, apply(op, value, numbers[i]))
        counts[op] += 1


n = int(input())
numbers = list(map(int, input().split()))
counts = list(map(int, input().split()))
results: list[int] = []
insert(1, numbers[0])
print(max(results))
print(min(results))
