def compress(values):
    ordered = sorted(set(values))
    # 인덱스가 곧 더 작은 값의 개수입니다
    rank = {value: i for i, value in enumerate(ordered)}
    return [rank[value] for value in values]


input()
values = list(map(int, input().split()))
print(" ".join(map(str, compress(values))))
