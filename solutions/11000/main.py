import sys
from heapq import heappop, heappush

input = sys.stdin.readline


def fewest_rooms(classes):
    classes.sort()  # 시작이 이른 순
    ends = []  # 강의실마다 비는 시각
    for start, end in classes:
        if ends and ends[0] <= start:  # 루트만 확인
            heappop(ends)
        heappush(ends, end)  # 배정
    return len(ends)  # 답


classes = []
for _ in range(int(input())):
    start, end = map(int, input().split())
    classes.append((start, end))
print(fewest_rooms(classes))
