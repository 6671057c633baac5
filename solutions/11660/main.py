import sys

input = sys.stdin.readline


def prefix_sums(a, n):
    p = [[0] * (n + 1) for _ in range(n + 1)]
    for x in range(1, n + 1):
        row_sum = 0
        for y in range(1, n + 1):
            row_sum += a[x][y]
            p[x][y] = p[x - 1][y] + row_sum
    return p


def rectangle_sum(p, x1, y1, x2, y2):
    total = p[x2][y2]
    total -= p[x1 - 1][y2]  # 위쪽
    total -= p[x2][y1 - 1]  # 왼쪽
    total += p[x1 - 1][y1 - 1]  # 두 번 뺀 부분
    return total


n, m = map(int, input().split())
a = [[]]
for _ in range(n):
    a.append([0, *map(int, input().split())])
p = prefix_sums(a, n)
answers = []
for _ in range(m):
    x1, y1, x2, y2 = map(int, input().split())
    answers.append(rectangle_sum(p, x1, y1, x2, y2))
print("\n".join(map(str, answers)))
