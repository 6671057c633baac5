#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
using namespace std;

string run(const string& commands, deque<int>& values) {
    // 실제로 뒤집지 않고, 어느 쪽이 앞인지만 기억합니다
    bool flipped = false;
    for (char command : commands) {
        if (command == 'R') flipped = !flipped;
        else if (values.empty()) return "error";
        else if (flipped) values.pop_back();
        else values.pop_front();
    }
    if (flipped) reverse(values.begin(), values.end());
    string text = "[";
    for (int value : values) {
        if (text.size() > 1) text += ',';
        text += to_string(value);
    }
    return text + "]";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        string commands;
        int n;
        char mark;
        cin >> commands >> n >> mark;
        // 수마다 뒤에 쉼표나 닫는 괄호가 옵니다
        deque<int> values(n);
        for (int& value : values) cin >> value >> mark;
        if (n == 0) cin >> mark;
        cout << run(commands, values) << '\n';
    }
}
