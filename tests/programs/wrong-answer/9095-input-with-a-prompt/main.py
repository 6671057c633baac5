ways = [1, 1, 2, 4, 7, 13, 24, 44, 81, 149, 274]
for _ in range(int(input("테스트 수: "))):
    print(ways[int(input())])
