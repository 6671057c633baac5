import sys

input = sys.stdin.readline
SIZE = 200003
table = [[] for _ in range(SIZE)]


def bucket_of(name):
    h = 0
    for letter in name:
        h = (h * 31 + ord(letter)) % SIZE  # 해시
    return table[h]


def find(name):
    for key, number in bucket_of(name):
        if key == name:  # 키 비교
            return number  # 찾음
    return -1  # 없음


n, m = map(int, input().split())
names = [input().strip() for _ in range(n)]
for i, name in enumerate(names):
    bucket_of(name).append((name, i + 1))
for _ in range(m):
    query = input().strip()
    if query[0].isdigit():
        print(names[int(query) - 1])
    else:
        print(find(query))
