n = int(input())  # fault: 입력 형식
k = int(input())
print(abs(n - k))
