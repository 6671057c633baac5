#include <algorithm>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

void report(const vector<string>& files) {
    unordered_map<string, int> counts;
    for (const string& name : files) {
        // 키 만들기
        string key = name.substr(name.find('.') + 1);
        counts[key]++; // 세기
    }
    vector<string> keys;
    for (auto& entry : counts) keys.push_back(entry.first);
    sort(keys.begin(), keys.end()); // 정렬
    for (const string& key : keys)
        cout << key << ' ' << counts[key] << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<string> files(n);
    for (string& name : files) cin >> name;
    report(files);
}
