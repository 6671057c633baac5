import sys

input = sys.stdin.readline


def report(files):
    counts = {}
    for name in files:
        key = name.split(".")[1]  # 키 만들기
        counts[key] = counts.get(key, 0) + 1  # 세기
    for key in sorted(counts):  # 정렬
        print(key, counts[key])


n = int(input())
report([input().strip() for _ in range(n)])
