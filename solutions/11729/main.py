moves = []


def move(from_, to):  # from은 Python의 예약어입니다.
    moves.append(f"{from_} {to}")


# 원판 num개를 from에서 to로 옮깁니다.
def hanoi(num, from_, by, to):
    if num == 1:
        move(from_, to)  # 기저 조건
        return
    # ① 작은 탑을 보조 기둥으로
    hanoi(num - 1, from_, to, by)
    # ② 맨 아래 원판을 도착 기둥으로
    move(from_, to)
    # ③ 작은 탑을 도착 기둥으로
    hanoi(num - 1, by, from_, to)


n = int(input())
hanoi(n, 1, 2, 3)
print(len(moves))
# print를 100만 번 부르지 않고 한 번에 출력합니다.
print("\n".join(moves))
