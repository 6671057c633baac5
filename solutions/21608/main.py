DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
POINTS = [0, 1, 10, 100, 1000]


def count_near(r, c, wanted):
    count = 0
    for d in range(4):
        nr, nc = r + DR[d], c + DC[d]
        if 0 <= nr < n and 0 <= nc < n:
            count += seats[nr][nc] in wanted
    return count


def sit(pupil):
    # 점수가 0인 자리도 고를 수 있어야 합니다
    best, seat = -1, None
    for r in range(n):
        for c in range(n):
            if seats[r][c] != 0:
                continue
            liked = count_near(r, c, likes[pupil])
            merit = 5 * liked + count_near(r, c, [0])
            if merit > best:
                best, seat = merit, (r, c)
    seats[seat[0]][seat[1]] = pupil


n = int(input())
seats = [[0] * n for _ in range(n)]
likes = {}
for _ in range(n * n):
    pupil, *liked = map(int, input().split())
    likes[pupil] = liked
    sit(pupil)
total = 0
for r in range(n):
    for c in range(n):
        liked = count_near(r, c, likes[seats[r][c]])
        total += POINTS[liked]
print(total)
