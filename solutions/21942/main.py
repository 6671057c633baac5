import sys

input = sys.stdin.readline
DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
DAYS_BEFORE = [sum(DAYS[:month]) for month in range(12)]


def minutes(days, clock):
    hours = days * 24 + int(clock[:2])
    return hours * 60 + int(clock[3:])


def to_minutes(date, clock):
    month, day = int(date[5:7]), int(date[8:])
    return minutes(DAYS_BEFORE[month - 1] + day - 1, clock)


def add_fines(log, allowed, rate):
    since, fines = {}, {}
    for date, clock, part, member in log:
        now = to_minutes(date, clock)
        key = (part, member)
        if key not in since:
            since[key] = now
            continue
        late = now - since.pop(key) - allowed
        if late > 0:
            owed = fines.get(member, 0)
            fines[member] = owed + late * rate
    return fines


n, period, rate = input().split()
allowed = minutes(int(period[:3]), period[4:])
log = [input().split() for _ in range(int(n))]
fines = add_fines(log, allowed, int(rate))
for member in sorted(fines):
    print(member, fines[member])
if not fines:
    print(-1)
