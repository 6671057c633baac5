for _ in range(int(input())):
    commands = input()
    n = int(input())
    values = input()[1:-1].split(",")[:n]
    if commands.count("D") > n:
        print("error")
        continue
    for command in commands:
        if command == "R":
            values.reverse()
        else:
            values.pop(0)
    print("[" + ",".join(values) + "]")
