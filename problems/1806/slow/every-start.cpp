#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, s;
    scanf("%d %d", &n, &s);
    vector<int> a(n);
    for (int& value : a) scanf("%d", &value);
    int best = n + 1;
    for (int left = 0; left < n; left++) {
        int total = 0, right = left;
        while (right < n && total < s) total += a[right++];
        if (total >= s) best = min(best, right - left);
    }
    printf("%d\n", best % (n + 1));
}
