import sys

input = sys.stdin.readline


def top_down(children):
    order = [1]
    for u in order:  # order가 큐의 역할도 합니다
        for v, _ in children[u]:
            order.append(v)
    return order


def diameter(children):
    down = [0] * len(children)
    best = 0
    for u in reversed(top_down(children)):  # 자식부터
        for v, w in children[u]:
            branch = down[v] + w
            best = max(best, down[u] + branch)  # 잇기
            down[u] = max(down[u], branch)
    return best


n = int(input())
children = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, w = map(int, input().split())
    children[u].append((v, w))
print(diameter(children))
