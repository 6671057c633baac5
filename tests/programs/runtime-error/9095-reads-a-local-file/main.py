import sys

sys.stdin = open("input.txt")  # fault: 없는 파일
print(input())
