def stars(n):
    if n == 1:
        return ["*"]
    small = stars(n // 3)
    blank = " " * (n // 3)
    outer = [row * 3 for row in small]
    middle = [row + blank + row for row in small]
    return outer + middle + outer


print("\n".join(stars(int(input()))))
