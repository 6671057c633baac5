#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// 문자열로 비교하면 이름표의 순서가 되는 키
string keyOf(const string& label) {
    string key;
    // label[label.size()]는 '\0'이라 반복이 끝납니다
    for (size_t i = 0; i < label.size();) {
        if (isdigit(label[i])) {
            while (label[i] == '0') i++;
            string digits;
            while (isdigit(label[i])) digits += label[i++];
            key += '#';
            key += char('A' + digits.size());
            key += digits;
        } else if (islower(label[i])) {
            key += '$';
            while (islower(label[i])) key += label[i++];
        } else {
            i++;
        }
    }
    return key;
}

string readKey() {
    string label;
    cin >> label;
    return keyOf(label);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<string> keys(n);
    for (string& key : keys) key = readKey();
    sort(keys.begin(), keys.end());
    while (q--) {
        string low = readKey(), high = readKey();
        if (low > high) swap(low, high);
        cout << upper_bound(keys.begin(), keys.end(), high)
              - lower_bound(keys.begin(), keys.end(), low)
             << '\n';
    }
}
