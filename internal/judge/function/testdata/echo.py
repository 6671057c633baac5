list = str = len = None  # the harness must not need the reader's globals


def solution(small, wide, text, values, words, grid, maze, triangle, rows, commands):
    print("debugging", small)
    names = words + maze + [row[1] for row in rows] + [row[0] + row[2] for row in commands]
    numbers = values + [row[0] for row in rows] + [row[1] for row in commands]
    return wide, text, numbers, names, grid + triangle, small / 8, [small < 0, True]
