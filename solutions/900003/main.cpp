#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    unordered_map<string, int> number; // 처음 나온 순서
    vector<string> titles;
    unordered_map<string, vector<int>> wishes;
    while (n--) {
        string member, title, key;
        cin >> member >> title;
        for (char letter : title)
            if (letter != '-') key += tolower(letter);
        vector<int>& wish = wishes[member];
        if (key.empty()) {
            wish.clear();
            continue;
        }
        if (!number.count(key)) {
            number[key] = titles.size();
            titles.push_back(title);
        }
        int book = number[key];
        auto old = find(wish.begin(), wish.end(), book);
        if (old != wish.end()) wish.erase(old);
        wish.push_back(book);
        if ((int)wish.size() > k) wish.erase(wish.begin());
    }

    vector<int> votes(titles.size()), ranked;
    for (auto& [member, wish] : wishes)
        for (int book : wish) votes[book]++;
    for (int book = 0; book < (int)votes.size(); book++)
        if (votes[book] > 0) ranked.push_back(book);
    // 안정 정렬이므로 동점이면 처음 나온 순서로 남습니다
    stable_sort(ranked.begin(), ranked.end(),
        [&](int a, int b) { return votes[a] > votes[b]; });
    for (int book : ranked)
        cout << titles[book] << ' ' << votes[book] << '\n';
    if (ranked.empty()) cout << "NONE\n";
}
