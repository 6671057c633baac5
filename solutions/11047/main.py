def fewest_coins(k, coins):
    count = 0
    for coin in reversed(coins):  # 큰 동전부터
        count += k // coin
        k %= coin
    return count


n, k = map(int, input().split())
print(fewest_coins(k, [int(input()) for _ in range(n)]))
