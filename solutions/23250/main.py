def find(n, k, start, via, goal):
    """원판 n개를 옮기는 과정의 k번째 이동입니다."""
    middle = 2 ** (n - 1)  # 가장 큰 원판의 차례
    if k < middle:
        return find(n - 1, k, start, goal, via)
    if k > middle:
        return find(n - 1, k - middle, via, start, goal)
    return start, goal


n, k = map(int, input().split())
print(*find(n, k, 1, 2, 3))
