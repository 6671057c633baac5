#include <bits/stdc++.h>
using namespace std;

using Kinds = map<string, int>;

int wear(Kinds::iterator kind, Kinds::iterator end) {
    if (kind == end) return 1;
    static volatile int visits;
    visits = visits + 1;  // keeps the compiler from merging equal calls
    int ways = 0;
    for (int item = 0; item <= kind->second; item++) ways += wear(next(kind), end);
    return ways;
}

int main() {
    int t, n;
    for (cin >> t; t-- && cin >> n;) {
        Kinds kinds;
        for (string name, kind; n-- && cin >> name >> kind;) kinds[kind]++;
        cout << wear(kinds.begin(), kinds.end()) - 1 << '\n';
    }
}
