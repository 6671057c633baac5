#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

int countOutfits(const vector<string>& kinds) {
    unordered_map<string, int> counts;
    for (const string& kind : kinds) counts[kind]++;
    int ways = 1;
    for (auto& [kind, count] : counts)
        ways *= count + 1; // 입지 않는 것도 한 가지입니다
    return ways - 1;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n;
        string name;
        cin >> n;
        vector<string> kinds(n);
        for (string& kind : kinds) cin >> name >> kind;
        cout << countOutfits(kinds) << '\n';
    }
}
