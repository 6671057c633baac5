def explode(text, bomb):
    stack, m = [], len(bomb)
    for letter in text:
        stack.append(letter)  # 넣기
        if letter == bomb[-1] and stack[-m:] == bomb:
            del stack[-m:]  # 폭발
    return "".join(stack)  # 답


text = input()
bomb = list(input())
print(explode(text, bomb) or "FRULA")
