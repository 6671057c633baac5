import sys
from collections import deque
from heapq import heappop, heappush

input = sys.stdin.readline
WAITING, GONE = 0, -1


class Ship:
    def __init__(self, length):
        self.length = length
        self.at = WAITING


# 빈 구간은 start부터 end 바로 앞까지입니다
def add_gap(start, end):
    if start < end:
        end_of[start], start_of[end] = end, start
        heappush(heap, (start - end, start))


def remove_gap(start, end):
    del end_of[start], start_of[end]


# 양옆의 빈 구간을 지우고 배의 자리와 합친 범위
def take_around(ship):
    left, right = ship.at, ship.at + ship.length
    start = start_of.get(left, left)
    end = end_of.get(right, right)
    if start < left:
        remove_gap(start, left)
    if right < end:
        remove_gap(right, end)
    return start, end


def longest():
    while heap:
        key, start = heap[0]
        if end_of.get(start) == start - key:
            return start, start - key
        heappop(heap)  # 이미 없어진 구간
    return 0, 0


def assign():
    while line:
        ship = line[0]
        if ship.at == WAITING:
            start, end = longest()
            spare = end - start - ship.length
            if spare < 0:
                return
            remove_gap(start, end)
            ship.at = start + spare // 2
            add_gap(start, ship.at)
            add_gap(ship.at + ship.length, end)
        line.popleft()


size, q = map(int, input().split())
end_of, start_of, heap = {}, {}, []
ships, line = {}, deque()
add_gap(1, size + 1)
answers = []
for _ in range(q):
    command, *values = input().split()
    ship = ships.get(values[0]) if values else None
    if command == "gap":
        start, end = longest()
        answers.append(end - start)
    elif command == "where":
        answers.append(ship.at if ship else GONE)
    elif command == "arrive" and not ship:
        ships[values[0]] = Ship(int(values[1]))
        line.append(ships[values[0]])
    elif command == "leave" and ship:
        if ship.at != WAITING:
            add_gap(*take_around(ship))
        ship.at = GONE
        del ships[values[0]]
    elif command == "shift" and ship and ship.at > 0:
        ship.at, end = take_around(ship)
        add_gap(ship.at + ship.length, end)
    assign()
print("\n".join(map(str, answers)))
