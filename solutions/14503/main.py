DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
DIRTY, WALL, CLEAN = 0, 1, 2


def dirty_near(room, r, c):
    near = [room[r + DR[d]][c + DC[d]] for d in range(4)]
    return DIRTY in near


def clean(room, r, c, d):
    count = 0
    while True:
        if room[r][c] == DIRTY:
            room[r][c] = CLEAN  # 규칙 1: 청소
            count += 1
        if dirty_near(room, r, c):
            d = (d + 3) % 4  # 규칙 2: 회전
            if room[r + DR[d]][c + DC[d]] == DIRTY:
                r, c = r + DR[d], c + DC[d]  # 규칙 2: 전진
        elif room[r - DR[d]][c - DC[d]] != WALL:
            r, c = r - DR[d], c - DC[d]  # 규칙 3: 후진
        else:
            return count  # 규칙 3: 멈춤


n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
print(clean(room, r, c, d))
