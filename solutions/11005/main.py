SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def in_base(n, b):
    digits = ""
    while n > 0:  # 남은 수 확인
        digits = SYMBOLS[n % b] + digits  # 앞에 붙이기
        n //= b
    return digits  # 답


n, b = map(int, input().split())
print(in_base(n, b))
