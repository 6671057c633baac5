import sys

input = sys.stdin.readline


def push(h, x):
    h.append(x)  # 맨 끝에 넣기
    i = len(h) - 1
    while i > 0 and h[i] < h[(i - 1) // 2]:
        p = (i - 1) // 2
        h[i], h[p] = h[p], h[i]  # 올리기
        i = p


def pop(h):
    h[0], h[-1] = h[-1], h[0]
    least = h.pop()  # 루트 꺼내기
    i, c, n = 0, 1, len(h)
    while c < n:
        if c + 1 < n and h[c + 1] < h[c]:
            c += 1  # 더 작은 자식
        if h[i] <= h[c]:
            break
        h[i], h[c] = h[c], h[i]  # 내리기
        i, c = c, 2 * c + 1
    return least


heap = []
for _ in range(int(input())):
    push(heap, int(input()))
cost = 0
while len(heap) > 1:
    merged = pop(heap) + pop(heap)
    cost += merged
    push(heap, merged)
print(cost)
