input()
known = list(map(int, input().split()))
input()
for wanted in map(int, input().split()):
    print(int(wanted in known))
