#include <bits/stdc++.h>
using namespace std;

bool isFree(const vector<string>& numbers) {
    for (auto& a : numbers)
        for (auto& b : numbers)
            if (&a != &b && b.compare(0, a.size(), a) == 0) return false;
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int t, n;
    for (cin >> t; t-- && cin >> n;) {
        vector<string> numbers(n);
        for (auto& number : numbers) cin >> number;
        puts(isFree(numbers) ? "YES" : "NO");
    }
}
