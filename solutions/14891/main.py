from collections import deque

RIGHT, LEFT = 2, 6


def turn(gears, first, way):
    # 돌리기 전에 네 바퀴의 방향부터 정합니다
    ways = [0] * 4
    ways[first] = way
    for i in range(first, 3):
        if gears[i][RIGHT] != gears[i + 1][LEFT]:
            ways[i + 1] = -ways[i]
    for i in range(first, 0, -1):
        if gears[i][LEFT] != gears[i - 1][RIGHT]:
            ways[i - 1] = -ways[i]
    for i in range(4):
        gears[i].rotate(ways[i])


gears = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    number, way = map(int, input().split())
    turn(gears, number - 1, way)
print(sum(int(gears[i][0]) << i for i in range(4)))
