from bisect import bisect_left


def lis(a):
    tails = []
    for x in a:
        k = bisect_left(tails, x)  # x 이상인 첫 자리
        if k == len(tails):
            tails.append(x)  # 길이 늘리기
        else:
            tails[k] = x  # 끝 값 낮추기
    return len(tails)


input()
print(lis(list(map(int, input().split()))))
