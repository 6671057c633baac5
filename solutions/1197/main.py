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


def kruskal(edges):
    edges.sort(key=lambda edge: edge[2])  # 정렬
    total = 0
    for a, b, c in edges:
        if unite(a, b):  # 다른 집합인가
            total += c  # 고르기
    return total


n, m = map(int, input().split())
parent = list(range(n + 1))
size = [1] * (n + 1)
edges = []
for _ in range(m):
    a, b, c = map(int, input().split())
    edges.append((a, b, c))
print(kruskal(edges))
