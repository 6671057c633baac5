#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<string> names(n);
    for (auto& name : names) cin >> name;
    for (string query; m-- && cin >> query;) {
        if (isdigit(query[0])) cout << names[stoi(query) - 1] << '\n';
        else cout << find(names.begin(), names.end(), query) - names.begin() + 1 << '\n';
    }
}
