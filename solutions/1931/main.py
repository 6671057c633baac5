import sys

input = sys.stdin.readline


def most_meetings(meetings):
    # 끝이 이른 순, 같으면 시작이 이른 순
    meetings.sort(key=lambda m: (m[1], m[0]))
    count = free = 0
    for start, end in meetings:
        if start >= free:  # 겹치는지 확인
            count += 1
            free = end  # 고르기
    return count  # 답


meetings = []
for _ in range(int(input())):
    start, end = map(int, input().split())
    meetings.append((start, end))
print(most_meetings(meetings))
