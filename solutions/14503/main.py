DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
DIRTY, WALL, CLEAN = 0, 1, 2


def clean(room, r, c, d):
    count = 0
    while room[r][c] != WALL:
        if room[r][c] == DIRTY:
            room[r][c] = CLEAN
            count += 1
        near = [room[r + DR[i]][c + DC[i]] for i in range(4)]
        if DIRTY in near:
            # 앞 칸이 더러워도 먼저 왼쪽으로 돕니다
            d = (d + 3) % 4
            if near[d] == DIRTY:
                r, c = r + DR[d], c + DC[d]
        else:
            # 후진한 칸이 벽이면 반복이 끝납니다
            r, c = r - DR[d], c - DC[d]
    return count


n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
print(clean(room, r, c, d))
