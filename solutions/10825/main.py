import sys

input = sys.stdin.readline


def sort_cards(cards):
    def key(card):
        name, kor, eng, math = card
        # 높은 점수가 먼저인 과목은 부호를 바꿉니다
        return (-kor, eng, -math, name)

    cards.sort(key=key)


cards = []
for _ in range(int(input())):
    name, kor, eng, math = input().split()
    cards.append((name, int(kor), int(eng), int(math)))
sort_cards(cards)
print("\n".join(card[0] for card in cards))
