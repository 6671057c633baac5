import sys

input = sys.stdin.readline


def answer(names, queries):
    numbers = {}
    for i, name in enumerate(names):
        numbers[name] = i + 1
    answers = []
    for query in queries:
        if query[0].isdigit():
            answers.append(names[int(query) - 1])
        else:
            answers.append(str(numbers[query]))
    return answers


n, m = map(int, input().split())
names = [input().strip() for _ in range(n)]
queries = [input().strip() for _ in range(m)]
print("\n".join(answer(names, queries)))
