#include <iostream>
#include <string>
using namespace std;

string SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

string inBase(int n, int b) {
    string digits;
    while (n > 0) {  // 남은 수 확인
        digits = SYMBOLS[n % b] + digits;  // 앞에 붙이기
        n /= b;
    }
    return digits;  // 답
}

int main() {
    int n, b;
    cin >> n >> b;
    cout << inBase(n, b) << '\n';
}
