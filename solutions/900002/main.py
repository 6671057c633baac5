DR, DC = (-1, 0, 1, 0), (0, 1, 0, -1)
OUT = -1


# 칸 (r, c)의 번호는 r * cols + c입니다
def ahead(cell):
    way = ways[cell]
    r, c = cell // cols + DR[way], cell % cols + DC[way]
    if 0 <= r < rows and 0 <= c < cols:
        return r * cols + c
    return OUT


def priority(i):
    return waited[i], weight[i], -i


def find_stopped(on, to):
    winner = {}
    for i, cell in to.items():
        rival = winner.get(cell)
        if rival is None or priority(i) > priority(rival):
            winner[cell] = i
    stopped = set()
    for i, cell in to.items():
        if cell == OUT:
            continue
        swaps = cell in on and to[on[cell]] == at[i]
        if winner[cell] != i or swaps:
            # 뒤따르던 상자도 줄줄이 멈춥니다
            while i is not None and i not in stopped:
                stopped.add(i)
                i = winner.get(at[i])
    return stopped


rows, cols, n, seconds = map(int, input().split())
floor = "".join(input().strip() for _ in range(rows))
ways = ["URDL".index(letter) for letter in floor.upper()]
due, at, weight = [], [], []
for _ in range(n):
    s, r, c, w = map(int, input().split())
    due.append(s)
    at.append((r - 1) * cols + c - 1)
    weight.append(w)
waited, moves, shipped = [0] * n, [0] * n, [-1] * n
on = {}  # 칸마다 놓인 상자
for now in range(1, seconds + 1):
    for i in range(n):
        if shipped[i] < 0 and due[i] <= now:
            on.setdefault(at[i], i)
    to = {i: ahead(cell) for cell, i in on.items()}
    stopped = find_stopped(on, to)
    on = {}
    for i in to:
        waited[i] = waited[i] + 1 if i in stopped else 0
        if floor[at[i]].islower() and waited[i] % 3 == 0:
            ways[at[i]] = (ways[at[i]] + 1) % 4
        if i not in stopped:
            at[i] = to[i]
            moves[i] += 1
        if at[i] == OUT:
            shipped[i] = now
        else:
            on[at[i]] = i
for i in range(n):
    print(shipped[i], moves[i])
