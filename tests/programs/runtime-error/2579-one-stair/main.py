n = int(input())
score = [int(input()) for _ in range(n)]
best = [score[0], score[0] + score[1]]  # fault: 인덱스
for i in range(2, n):
    best.append(max(best[i - 2], (best[i - 3] if i > 2 else 0) + score[i - 1]) + score[i])
print(best[-1])
