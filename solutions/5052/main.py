import sys

input = sys.stdin.readline


def is_prefix_free(numbers):
    numbers.sort()
    for i in range(1, len(numbers)):
        if numbers[i].startswith(numbers[i - 1]):
            return False
    return True


for _ in range(int(input())):
    n = int(input())
    numbers = [input().strip() for _ in range(n)]
    print("YES" if is_prefix_free(numbers) else "NO")
