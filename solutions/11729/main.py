moves = []


def hanoi(n, start, via, goal):
    """원판 n개를 start에서 goal로 옮깁니다."""
    if n == 0:
        return
    hanoi(n - 1, start, goal, via)
    moves.append(f"{start} {goal}")
    hanoi(n - 1, via, start, goal)


n = int(input())
hanoi(n, 1, 2, 3)
print(len(moves))
# print를 100만 번 부르지 않고 한 번에 출력합니다.
print("\n".join(moves))
