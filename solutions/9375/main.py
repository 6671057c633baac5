def count_outfits(kinds):
    counts = {}
    for kind in kinds:
        counts[kind] = counts.get(kind, 0) + 1
    ways = 1
    for count in counts.values():
        ways *= count + 1  # 입지 않는 것도 한 가지입니다
    return ways - 1


for _ in range(int(input())):
    n = int(input())
    kinds = [input().split()[1] for _ in range(n)]
    print(count_outfits(kinds))
