#include <cctype>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;
using Words = vector<string>;

void answer(const Words& names, const Words& queries) {
    unordered_map<string, int> numbers;
    for (size_t i = 0; i < names.size(); i++)
        numbers[names[i]] = i + 1;
    for (const string& query : queries) {
        if (isdigit(query[0]))
            cout << names[stoi(query) - 1] << '\n';
        else
            cout << numbers[query] << '\n';
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    Words names(n), queries(m);
    for (string& name : names) cin >> name;
    for (string& query : queries) cin >> query;
    answer(names, queries);
}
