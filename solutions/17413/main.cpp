#include <iostream>
#include <string>
using namespace std;

string flipWords(const string& text) {
    string out, word;
    bool inTag = false;
    for (char ch : text) {
        if (inTag) {
            out += ch; // 태그 안
            inTag = ch != '>';
        } else if (ch == '<' || ch == ' ') {
            // 단어의 끝
            out.append(word.rbegin(), word.rend());
            word.clear();
            out += ch;
            inTag = ch == '<';
        } else {
            word += ch; // 단어의 글자
        }
    }
    out.append(word.rbegin(), word.rend()); // 입력의 끝
    return out;
}

int main() {
    string text;
    getline(cin, text);
    cout << flipWords(text) << '\n';
}
