#include <cctype>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Bucket = vector<pair<string, int>>;

const int SIZE = 200003;
Bucket table[SIZE];

Bucket& bucketOf(const string& name) {
    int h = 0;
    for (char letter : name)
        h = (h * 31 + letter) % SIZE; // 해시
    return table[h];
}

int find(const string& name) {
    for (auto& [key, number] : bucketOf(name))
        if (key == name) // 키 비교
            return number; // 찾음
    return -1; // 없음
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<string> names(n);
    for (int i = 0; i < n; i++) {
        cin >> names[i];
        bucketOf(names[i]).push_back({names[i], i + 1});
    }
    while (m--) {
        string query;
        cin >> query;
        if (isdigit(query[0]))
            cout << names[stoi(query) - 1] << '\n';
        else
            cout << find(query) << '\n';
    }
}
