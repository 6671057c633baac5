def wood(trees, cut):
    return sum(h - cut for h in trees if h > cut)


def highest_cut(need, trees):
    # lo는 충분, hi는 부족
    lo, hi = 0, max(trees)
    while lo + 1 < hi:
        mid = (lo + hi) // 2  # 가운데 보기
        if wood(trees, mid) >= need:
            lo = mid  # mid까지는 충분
        else:
            hi = mid  # mid부터는 부족
    return lo  # 충분한 마지막 높이


n, need = map(int, input().split())
trees = list(map(int, input().split()))
print(highest_cut(need, trees))
