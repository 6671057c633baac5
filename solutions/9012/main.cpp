#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool isBalanced(const string& text) {
    vector<char> stack;
    for (char bracket : text) {
        if (bracket == '(') stack.push_back(bracket);
        else if (!stack.empty()) stack.pop_back();
        else return false;  // 닫을 괄호가 없습니다
    }
    return stack.empty();
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        string text;
        cin >> text;
        cout << (isBalanced(text) ? "YES\n" : "NO\n");
    }
}
