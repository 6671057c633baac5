import sys


# 간격이 gap 이상이 되게 왼쪽부터 놓은 공유기의 수
def placed(houses, gap):
    count, last = 1, houses[0]
    for house in houses:
        if house - last >= gap:
            count += 1
            last = house
    return count


def widest_gap(need, houses):
    houses.sort()
    # lo는 가능, hi는 불가능
    lo, hi = 1, houses[-1] - houses[0] + 1
    while lo + 1 < hi:
        mid = (lo + hi) // 2
        if placed(houses, mid) >= need:
            lo = mid
        else:
            hi = mid
    return lo


n, need, *houses = map(int, sys.stdin.read().split())
print(widest_gap(need, houses))
