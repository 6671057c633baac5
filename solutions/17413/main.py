def flip_words(text):
    out, word = [], []
    in_tag = False
    for ch in text:
        if in_tag:
            out.append(ch)  # 태그 안
            in_tag = ch != ">"
        elif ch == "<" or ch == " ":
            out.extend(reversed(word))  # 단어의 끝
            word.clear()
            out.append(ch)
            in_tag = ch == "<"
        else:
            word.append(ch)  # 단어의 글자
    out.extend(reversed(word))  # 입력의 끝
    return "".join(out)


print(flip_words(input()))
