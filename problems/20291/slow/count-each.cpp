#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<string> all(n);
    for (auto& name : all) cin >> name, name = name.substr(name.find('.') + 1);
    for (auto& extension : set<string>(all.begin(), all.end()))
        cout << extension << ' ' << count(all.begin(), all.end(), extension) << '\n';
}
