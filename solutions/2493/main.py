def receivers(height):
    answer = [0] * len(height)
    stack = []  # 가려지지 않은 탑
    for i, h in enumerate(height):
        while stack and height[stack[-1]] < h:
            stack.pop()  # 가려진 탑 꺼내기
        if stack:  # 맨 위가 답
            answer[i] = stack[-1] + 1
        stack.append(i)  # 넣기
    return answer


input()
height = list(map(int, input().split()))
print(" ".join(map(str, receivers(height))))
