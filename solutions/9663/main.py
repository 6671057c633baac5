def place(cols, left, right):
    # 모든 열이 찼습니다
    if cols == full:
        return 1
    ways = 0
    # 놓을 수 있는 칸을 한 번에 구합니다
    free = full & ~(cols | left | right)
    while free:
        # 가장 낮은 비트에 놓습니다
        bit = free & -free
        free -= bit
        ways += place(
            cols | bit,
            (left | bit) << 1,
            (right | bit) >> 1,
        )
    return ways


def queens(n):
    total = 0
    # 첫 행은 절반만 놓아 봅니다
    for col in range((n + 1) // 2):
        bit = 1 << col
        ways = place(bit, bit << 1, bit >> 1)
        # 가운데 열이 아니면 거울상도 셉니다
        total += ways if 2 * col + 1 == n else 2 * ways
    return total


n = int(input())
full = (1 << n) - 1
print(queens(n))
