#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, n;
    string p;
    char mark;
    for (cin >> t; t-- && cin >> p >> n >> mark;) {
        deque<int> a(n);
        for (int& x : a) cin >> x >> mark;
        if (n == 0) cin >> mark;
        if (count(p.begin(), p.end(), 'D') > n) {
            cout << "error\n";
            continue;
        }
        for (char c : p)
            if (c == 'R') reverse(a.begin(), a.end());
            else a.pop_front();
        cout << '[';
        for (size_t i = 0; i < a.size(); i++) cout << (i ? "," : "") << a[i];
        cout << "]\n";
    }
}
