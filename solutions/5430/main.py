import sys
from collections import deque

input = sys.stdin.readline


def run(commands, values):
    # 실제로 뒤집지 않고, 어느 쪽이 앞인지만 기억합니다
    flipped = False
    for command in commands:
        if command == "R":
            flipped = not flipped
        elif not values:
            return "error"
        elif flipped:
            values.pop()
        else:
            values.popleft()
    if flipped:
        values.reverse()
    return "[" + ",".join(values) + "]"


for _ in range(int(input())):
    commands = input().strip()
    n = int(input())
    inside = input().strip()[1:-1]
    # 빈 문자열을 나누면 [""]가 됩니다
    values = deque(inside.split(",") if n > 0 else [])
    print(run(commands, values))
