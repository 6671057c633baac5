# Visits every cell until it meets the one asked for.
def visit(top, left, size):
    global visited
    if size == 1:
        if top == r and left == c:
            print(visited)
            raise SystemExit
        visited += 1
        return
    size //= 2
    visit(top, left, size)
    visit(top, left + size, size)
    visit(top + size, left, size)
    visit(top + size, left + size, size)


n, r, c = map(int, input().split())
visited = 0
visit(0, 0, 1 << n)
