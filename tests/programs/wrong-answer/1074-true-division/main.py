n, r, c = map(int, input().split())
turn = 0
while n:
    n -= 1
    turn += 2 ** (n + 1) * 2 ** (n + 1) / 4 * ((r >> n & 1) * 2 + (c >> n & 1))
print(turn)
