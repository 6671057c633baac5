#include <cstdio>
#include <string>

std::string moves;

void move(int from, int to) {
    moves += {char('0' + from), ' ', char('0' + to), '\n'};
}

// 원판 num개를 from에서 to로 옮깁니다.
void hanoi(int num, int from, int by, int to) {
    if (num == 1) {
        move(from, to); // 기저 조건
        return;
    }
    // ① 작은 탑을 보조 기둥으로
    hanoi(num - 1, from, to, by);
    // ② 맨 아래 원판을 도착 기둥으로
    hanoi(1, from, by, to);
    // ③ 작은 탑을 도착 기둥으로
    hanoi(num - 1, by, from, to);
}

int main() {
    int n;
    scanf("%d", &n);
    // pow는 실수를 돌려주므로 시프트로 구합니다.
    printf("%d\n", (1 << n) - 1);
    hanoi(n, 1, 2, 3);
    // 100만 줄을 모아 두었다가 한 번에 출력합니다.
    fputs(moves.c_str(), stdout);
}
