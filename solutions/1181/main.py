import sys


def sort_words(words):
    # 중복을 먼저 없애야 정렬한 순서가 남습니다
    return sorted(set(words), key=lambda w: (len(w), w))


words = sys.stdin.read().split()[1:]
print("\n".join(sort_words(words)))
