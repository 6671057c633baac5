# Takes from the front of a list, which moves all the rest.
m, n, *box = map(int, open(0).read().split())
queue = [at for at in range(n * m) if box[at] == 1]
last = 1
while queue:
    at = queue.pop(0)
    last = box[at]
    for to in at - m, at + m, at - 1 if at % m else -1, at + 1 if (at + 1) % m else -1:
        if 0 <= to < n * m and box[to] == 0:
            box[to] = last + 1
            queue.append(to)
print(-1 if 0 in box else last - 1)
