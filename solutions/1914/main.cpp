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

// 2^100은 long long에도 들어가지 않습니다.
// 손으로 셈하듯 "두 배 하고 1 더하기"를 n번 합니다.
std::string countMoves(int n) {
    std::string digits = "0";
    while (n--) {
        int carry = 1;
        for (int i = digits.size() - 1; i >= 0; i--) {
            int value = (digits[i] - '0') * 2 + carry;
            digits[i] = '0' + value % 10;
            carry = value / 10;
        }
        if (carry) digits = "1" + digits;
    }
    return digits;
}

int main() {
    int n;
    scanf("%d", &n);
    puts(countMoves(n).c_str());
    if (n <= 20) {
        hanoi(n, '1', '2', '3');
        fputs(moves.c_str(), stdout);
    }
}
