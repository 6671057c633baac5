#include <iostream>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m;
    cin >> m;
    // x번 비트가 1이면 x가 들어 있습니다
    int s = 0;
    string command;
    while (m--) {
        cin >> command;
        if (command == "all") {
            s = (1 << 21) - 1;
        } else if (command == "empty") {
            s = 0;
        } else {
            int x;
            cin >> x;
            int bit = 1 << x;
            if (command == "add") s |= bit;
            else if (command == "remove") s &= ~bit;
            else if (command == "toggle") s ^= bit;
            else cout << (s & bit ? "1\n" : "0\n");
        }
    }
}
