import sys
from heapq import heappop, heappush

input = sys.stdin.readline


def run(commands):
    heap, popped = [], []
    for x in commands:
        if x != 0:
            # 절댓값이 같으면 음수가 먼저 나옵니다
            heappush(heap, (abs(x), x))
        elif heap:
            popped.append(heappop(heap)[1])
        else:
            popped.append(0)
    return popped


commands = [int(input()) for _ in range(int(input()))]
print("\n".join(map(str, run(commands))))
