import sys


def longest_piece(need, cables):
    # lo는 충분, hi는 부족
    lo, hi = 1, max(cables) + 1
    while lo + 1 < hi:
        mid = (lo + hi) // 2
        if sum(cable // mid for cable in cables) >= need:
            lo = mid
        else:
            hi = mid
    return lo


k, need, *cables = map(int, sys.stdin.read().split())
print(longest_piece(need, cables))
