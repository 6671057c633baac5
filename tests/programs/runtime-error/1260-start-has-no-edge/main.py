n, m, start = map(int, input().split())
near = {}
for _ in range(m):
    a, b = map(int, input().split())
    near.setdefault(a, []).append(b)
    near.setdefault(b, []).append(a)
for breadth in (False, True):
    order, waiting = {}, [start]
    while waiting:
        node = waiting.pop(0 if breadth else -1)
        if node not in order:
            order[node] = True
            waiting += sorted(near[node], reverse=not breadth)  # fault: 없는 키
    print(*order)
