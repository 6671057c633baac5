def count(i, total):
    """i번째 수부터 정해서 합을 s로 만드는 방법의 수"""
    if i == n:
        return 1 if total == s else 0
    taken = count(i + 1, total + values[i])
    return taken + count(i + 1, total)


n, s = map(int, input().split())
values = list(map(int, input().split()))
ways = count(0, 0)
# 아무것도 고르지 않은 경우를 뺍니다
if s == 0:
    ways -= 1
print(ways)
