def least_total(times):
    times.sort()
    clock = total = 0
    for time in times:
        clock += time  # 이 사람이 끝나는 시각
        total += clock
    return total


input()
print(least_total(list(map(int, input().split()))))
