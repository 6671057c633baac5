t = int(input())
if t == 0:
    return  # fault:
