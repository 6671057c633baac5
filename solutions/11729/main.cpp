#include <cstdio>
#include <string>

std::string moves;

// 원판 n개를 from에서 to로 옮깁니다.
void hanoi(int n, char from, char via, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, via);
    moves += {from, ' ', to, '\n'};
    hanoi(n - 1, via, from, to);
}

int main() {
    int n;
    scanf("%d", &n);
    // pow는 실수를 돌려주므로 시프트로 구합니다.
    printf("%d\n", (1 << n) - 1);
    hanoi(n, '1', '2', '3');
    // 100만 줄을 모아 두었다가 한 번에 출력합니다.
    fputs(moves.c_str(), stdout);
}
