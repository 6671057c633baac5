import sys

input = sys.stdin.readline


def prefix_sums(a):
    p = [0] * len(a)
    for i in range(1, len(a)):
        p[i] = p[i - 1] + a[i]
    return p


def range_sum(p, i, j):
    return p[j] - p[i - 1]


n, m = map(int, input().split())
a = [0, *map(int, input().split())]
p = prefix_sums(a)
answers = []
for _ in range(m):
    i, j = map(int, input().split())
    answers.append(range_sum(p, i, j))
print("\n".join(map(str, answers)))
