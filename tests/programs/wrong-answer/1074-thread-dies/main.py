import threading


def main():
    n, r, c = map(int, input())
    print(int(f"{r:b}", 4) * 2 + int(f"{c:b}", 4))


threading.Thread(target=main).start()
