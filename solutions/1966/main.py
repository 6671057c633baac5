from collections import deque


def printing_turn(m, priority):
    highest = sorted(priority, reverse=True)
    queue = deque(range(len(priority)))  # 처음 자리
    printed = 0
    while True:
        job = queue.popleft()
        if priority[job] < highest[printed]:
            queue.append(job)  # 뒤로 보내기
        else:
            printed += 1  # 인쇄
            if job == m:
                return printed  # 답


for _ in range(int(input())):
    n, m = map(int, input().split())
    print(printing_turn(m, list(map(int, input().split()))))
