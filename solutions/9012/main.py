def is_balanced(text):
    stack = []
    for bracket in text:
        if bracket == "(":
            stack.append(bracket)
        elif stack:
            stack.pop()
        else:
            return False  # 닫을 괄호가 없습니다
    return not stack


for _ in range(int(input())):
    print("YES" if is_balanced(input()) else "NO")
