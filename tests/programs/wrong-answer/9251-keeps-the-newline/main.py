import sys

a, b = sys.stdin.readline(), sys.stdin.readline()
row = [0] * (len(b) + 1)
for x in a:
    above = row[:]
    for j, y in enumerate(b):
        row[j + 1] = above[j] + 1 if x == y else max(above[j + 1], row[j])
print(row[-1])
