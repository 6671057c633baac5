import sys

input = sys.stdin.readline


def apply_orders(height, n, orders):
    diff = [0] * (n + 2)
    for a, b, k in orders:
        diff[a] += k  # 양 끝에만 적기
        diff[b + 1] -= k
    added = 0
    for i in range(1, n + 1):
        added += diff[i]  # 누적하기
        height[i] += added


n, m = map(int, input().split())
height = [0, *map(int, input().split())]
orders = []
for _ in range(m):
    a, b, k = map(int, input().split())
    orders.append((a, b, k))
apply_orders(height, n, orders)
print(" ".join(map(str, height[1:])))
