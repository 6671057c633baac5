from array import array


def knapsack(k, items):
    dp = [array("i", [0] * (k + 1))]  # 빈 배낭
    for weight, value in items:
        above = dp[-1]
        row = above[:]  # 넣지 않는 경우
        for w in range(weight, k + 1):
            take = above[w - weight] + value
            if take > row[w]:  # 넣는 경우와 비교
                row[w] = take
        dp.append(row)
    return dp[-1][k]  # 답


n, k = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
print(knapsack(k, items))
