import sys
from heapq import heappop, heappush

input = sys.stdin.readline


def urgency(item):
    if item >= len(pile_of) or pile_of[item] == 0:
        return -1
    return base[item] + bonus[pile_of[item]]


def put(item, value, pile):
    pile_of[item] = pile
    base[item] = value - bonus[pile]
    heappush(heaps[pile], (-base[item], item))


# 낡은 기록을 버리고 맨 위의 물건을 돌려줍니다
def first(heap, extra):
    while heap:
        key, item = heap[0]
        if urgency(item) == extra - key:
            return item
        heappop(heap)
    return -1


def announce(pile):
    item = first(heaps[pile], bonus[pile])
    if item > 0:
        heappush(leaders, (-urgency(item), item))


def remove(item):
    if item > 0 and urgency(item) > 0:
        pile, pile_of[item] = pile_of[item], 0
        announce(pile)
    return item


def move(a, b):
    small, large = bench[a], bench[b]
    if len(heaps[small]) > len(heaps[large]):
        small, large = large, small
    for _, item in heaps[small]:
        if pile_of[item]:
            put(item, urgency(item), large)
    heaps[small].clear()
    bench[a], bench[b] = small, large


m, q = map(int, input().split())
bench = list(range(m + 1))  # 작업대가 가리키는 더미
heaps = [[] for _ in range(m + 1)]
bonus = [0] * (m + 1)
pile_of, base = [0], [0]  # 없어진 물건의 더미는 0
leaders = []
answers = []
for _ in range(q):
    name, *values = input().split()
    a = int(values[0]) if values else 0
    if name == "new":
        pile_of.append(0)
        base.append(0)
        put(len(base) - 1, int(values[1]), bench[a])
        announce(bench[a])
    elif name == "raise":
        bonus[bench[a]] += int(values[1])
        announce(bench[a])
    elif name == "move":
        if a != int(values[1]):
            move(a, int(values[1]))
    elif name == "cancel":
        remove(a)
    elif name == "ask":
        answers.append(urgency(a))
    elif name == "call":
        item = first(heaps[bench[a]], bonus[bench[a]])
        answers.append(remove(item))
    else:
        answers.append(remove(first(leaders, 0)))
print("\n".join(map(str, answers)))
