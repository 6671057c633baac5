STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def rotate(ice, size):
    turned = [[0] * side for _ in range(side)]
    for top in range(0, side, size):
        for left in range(0, side, size):
            for i in range(size):
                row = ice[top + i]
                column = left + size - 1 - i
                for j in range(size):
                    turned[top + j][column] = row[left + j]
    return turned


def melt(ice):
    # 판을 0으로 둘러싸서 범위 검사를 없앱니다
    edge = [0] * (side + 2)
    icy = [[0, *map(bool, row), 0] for row in ice]
    icy = [edge, *icy, edge]
    after = [row[:] for row in ice]
    for r in range(side):
        up, here, down = icy[r : r + 3]
        for c in range(1, side + 1):
            near = (
                up[c] + down[c] + here[c - 1] + here[c + 1]
            )
            if near < 3 and here[c]:
                after[r][c - 1] -= 1
    return after


def largest_lump(ice):
    unseen = {
        (r, c)
        for r in range(side)
        for c in range(side)
        if ice[r][c] > 0
    }
    largest = 0
    while unseen:
        lump = [unseen.pop()]
        for r, c in lump:
            for dr, dc in STEPS:
                if (r + dr, c + dc) in unseen:
                    unseen.remove((r + dr, c + dc))
                    lump.append((r + dr, c + dc))
        largest = max(largest, len(lump))
    return largest


n, q = map(int, input().split())
side = 2**n
ice = [list(map(int, input().split())) for _ in range(side)]
for level in map(int, input().split()):
    ice = melt(rotate(ice, 2**level))
print(sum(map(sum, ice)))
print(largest_lump(ice))
