#include <bits/stdc++.h>
using namespace std;

int counts[100001];

int main() {
    int n, k, best = 0;
    scanf("%d %d", &n, &k);
    vector<int> a(n);
    for (int& value : a) scanf("%d", &value);
    for (int left = 0; left < n; left++) {
        int right = left;
        while (right < n && counts[a[right]] < k) counts[a[right++]]++;
        best = max(best, right - left);
        while (right > left) counts[a[--right]] = 0;
    }
    printf("%d\n", best);
}
