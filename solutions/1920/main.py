def lower_bound(a, x):
    lo, hi = -1, len(a)  # 양 끝은 배열 밖
    while lo + 1 < hi:
        mid = (lo + hi) // 2  # 가운데 보기
        if a[mid] < x:
            lo = mid  # mid까지는 x 미만
        else:
            hi = mid  # mid부터는 x 이상
    return hi  # x 이상인 첫 자리


n = int(input())
a = sorted(map(int, input().split()))
input()
answers = []
for x in map(int, input().split()):
    i = lower_bound(a, x)
    answers.append("1" if i < n and a[i] == x else "0")
print("\n".join(answers))
