import sys

input = sys.stdin.readline


def run(m):
    # x번 비트가 1이면 x가 들어 있습니다
    s = 0
    answers = []
    for _ in range(m):
        words = input().split()
        command = words[0]
        if command == "all":
            s = (1 << 21) - 1
        elif command == "empty":
            s = 0
        else:
            bit = 1 << int(words[1])
            if command == "add":
                s |= bit
            elif command == "remove":
                s &= ~bit
            elif command == "toggle":
                s ^= bit
            else:
                answers.append("1" if s & bit else "0")
    return answers


print("\n".join(run(int(input()))))
