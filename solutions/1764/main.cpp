#include <algorithm>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;
using Names = vector<string>;

Names commonNames(Names& first, Names& second) {
    unordered_set<string> unheard;
    for (string& name : first) unheard.insert(name);
    Names common;
    for (string& name : second)
        if (unheard.count(name)) common.push_back(name);
    sort(common.begin(), common.end());
    return common;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    Names first(n), second(m);
    for (string& name : first) cin >> name;
    for (string& name : second) cin >> name;
    Names common = commonNames(first, second);
    cout << common.size() << '\n';
    for (string& name : common) cout << name << '\n';
}
