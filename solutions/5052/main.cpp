#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool isPrefixFree(vector<string>& numbers) {
    sort(numbers.begin(), numbers.end());
    for (size_t i = 1; i < numbers.size(); i++) {
        const string& before = numbers[i - 1];
        if (numbers[i].substr(0, before.size()) == before)
            return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<string> numbers(n);
        for (string& number : numbers) cin >> number;
        cout << (isPrefixFree(numbers) ? "YES\n" : "NO\n");
    }
}
