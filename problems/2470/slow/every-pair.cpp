#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int& value : a) scanf("%d", &value);
    int x = a[0], y = a[1];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (abs(a[i] + a[j]) < abs(x + y)) x = a[i], y = a[j];
    printf("%d %d\n", min(x, y), max(x, y));
}
