from bisect import bisect_left

lines = []
while True:
    try:
        lines.append(input())
    except EOFError:
        break
tails = []
for x in map(int, lines[1].split()):
    at = bisect_left(tails, x)
    tails[at : at + 1] = [x]
print(len(tails))
quit()
