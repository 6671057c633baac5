import sys

input = sys.stdin.readline
MOD = 1_000_000_009
MAX = 100_000

# even[n], odd[n]: 항이 짝수 개, 홀수 개인 합의 수
even = [1, 0, 1]  # 0은 항이 0개, 2는 1+1
odd = [0, 1, 1]
for n in range(3, MAX + 1):
    # 마지막 항을 떼면 개수의 홀짝이 뒤집힙니다.
    even.append(sum(odd[n - 3 : n]) % MOD)
    odd.append(sum(even[n - 3 : n]) % MOD)

for _ in range(int(input())):
    n = int(input())
    print(odd[n], even[n])
