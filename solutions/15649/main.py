def pick():
    # 다 골랐으면 출력합니다
    if len(picked) == m:
        print(" ".join(map(str, picked)))
        return
    for number in range(1, n + 1):
        if used[number]:
            continue
        # 고릅니다
        used[number] = True
        picked.append(number)
        # 나머지를 맡깁니다
        pick()
        # 되돌립니다
        picked.pop()
        used[number] = False


n, m = map(int, input().split())
picked: list[int] = []
used = [False] * (n + 1)
pick()
