def climb(scores):
    n = len(scores)
    first, second = [0] * (n + 1), [0] * (n + 1)
    first[1] = scores[0]  # 초기값
    for i in range(2, n + 1):
        score = scores[i - 1]
        # 한 계단을 건너뛰고 밟기
        first[i] = max(first[i - 2], second[i - 2]) + score
        # 바로 아래 계단에 이어서 밟기
        second[i] = first[i - 1] + score
    return max(first[n], second[n])  # 답


n = int(input())
print(climb([int(input()) for _ in range(n)]))
