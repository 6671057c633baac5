import sys
from heapq import heapify, heappop, heappush

input = sys.stdin.readline


def least_cost(piles):
    heapify(piles)  # 리스트를 그 자리에서 힙으로 바꿉니다
    cost = 0
    while len(piles) > 1:
        merged = heappop(piles) + heappop(piles)
        cost += merged
        heappush(piles, merged)
    return cost


piles = [int(input()) for _ in range(int(input()))]
print(least_cost(piles))
