def count_leaves(children, u, removed):
    if u == removed:
        return 0
    leaves = 0
    for v in children[u]:
        leaves += count_leaves(children, v, removed)
    # 남은 자식이 없으면 u가 리프입니다
    return max(leaves, 1)


n = int(input())
parent = list(map(int, input().split()))
removed = int(input())
children = [[] for _ in range(n)]
for v in range(n):
    if parent[v] == -1:
        root = v
    else:
        children[parent[v]].append(v)
print(count_leaves(children, root, removed))
