# Looks through the whole list for each query.
input()
a = list(map(int, input().split()))
input()
for x in map(int, input().split()):
    print(int(x in a))
