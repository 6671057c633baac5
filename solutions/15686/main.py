HOUSE, SHOP = 1, 2


def total_distance():
    return sum(
        min(abs(r - sr) + abs(c - sc) for sr, sc in kept)
        for r, c in houses
    )


def choose(start):
    if len(kept) == m:
        return total_distance()
    best = 10**9
    # 앞에서 고른 것보다 뒤에 있는 치킨집만 고릅니다
    for i in range(start, len(shops)):
        kept.append(shops[i])
        best = min(best, choose(i + 1))
        kept.pop()
    return best


n, m = map(int, input().split())
houses, shops, kept = [], [], []
for r in range(n):
    for c, cell in enumerate(map(int, input().split())):
        if cell == HOUSE:
            houses.append((r, c))
        elif cell == SHOP:
            shops.append((r, c))
print(choose(0))
