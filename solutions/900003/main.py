n, k = map(int, input().split())
number = {}  # 키마다 처음 나온 순서
titles = []
wishes = {}
for _ in range(n):
    member, title = input().split()
    key = title.replace("-", "").lower()
    wish = wishes.setdefault(member, [])
    if not key:
        wish.clear()
        continue
    if key not in number:
        number[key] = len(titles)
        titles.append(title)
    book = number[key]
    if book in wish:
        wish.remove(book)
    wish.append(book)
    if len(wish) > k:
        wish.pop(0)

votes = [0] * len(titles)
for wish in wishes.values():
    for book in wish:
        votes[book] += 1
ranked = [b for b in range(len(titles)) if votes[b] > 0]
# 안정 정렬이므로 동점이면 처음 나온 순서로 남습니다
ranked.sort(key=lambda book: -votes[book])
for book in ranked:
    print(titles[book], votes[book])
if not ranked:
    print("NONE")
