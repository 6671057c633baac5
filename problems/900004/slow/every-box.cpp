// Looks at every box for every request.
#include <cctype>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string keyOf(const string& label) {
    string key;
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
    while (q--) {
        string low = readKey(), high = readKey();
        if (low > high) swap(low, high);
        int count = 0;
        for (const string& key : keys)
            count += low <= key && key <= high;
        cout << count << '\n';
    }
}
