#include <iostream>
#include <string>
using namespace std;

string explode(const string& text, const string& bomb) {
    string stack;
    int m = bomb.size();
    for (char letter : text) {
        stack.push_back(letter);  // 넣기
        int from = (int)stack.size() - m;
        if (from >= 0 && stack.compare(from, m, bomb) == 0)
            stack.resize(from);  // 폭발
    }
    return stack;  // 답
}

int main() {
    ios::sync_with_stdio(false);
    string text, bomb;
    cin >> text >> bomb;
    string rest = explode(text, bomb);
    cout << (rest.empty() ? "FRULA" : rest) << '\n';
}
