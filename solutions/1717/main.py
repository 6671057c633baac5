import sys

input = sys.stdin.readline


def find(x):
    if parent[x] != x:  # 올라가기
        parent[x] = find(parent[x])  # 경로 압축
    return parent[x]


def unite(a, b):
    a, b = find(a), find(b)
    if a == b:  # 이미 같은 집합
        return False
    if size[a] < size[b]:
        a, b = b, a
    parent[b] = a  # 작은 쪽을 큰 쪽 밑에
    size[a] += size[b]
    return True


n, m = map(int, input().split())
parent = list(range(n + 1))
size = [1] * (n + 1)
answers = []
for _ in range(m):
    kind, a, b = map(int, input().split())
    if kind == 0:
        unite(a, b)
    elif find(a) == find(b):
        answers.append("YES\n")
    else:
        answers.append("NO\n")
print("".join(answers), end="")
