moves = []


def hanoi(n, start, via, goal):
    """원판 n개를 start에서 goal로 옮깁니다."""
    if n == 0:
        return
    hanoi(n - 1, start, goal, via)
    moves.append(f"{start} {goal}")
    hanoi(n - 1, via, start, goal)


n = int(input())
# 정수의 **는 정확하지만 math.pow는 실수라 틀립니다.
print(2**n - 1)
if n <= 20:
    hanoi(n, 1, 2, 3)
    print("\n".join(moves))
