#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> unheard(n), common;
    for (auto& name : unheard) cin >> name;
    for (string name; m-- && cin >> name;)
        if (find(unheard.begin(), unheard.end(), name) != unheard.end()) common.push_back(name);
    sort(common.begin(), common.end());
    cout << common.size() << '\n';
    for (auto& name : common) cout << name << '\n';
}
