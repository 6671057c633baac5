#include <bits/stdc++.h>
using namespace std;

int a[100001];

int main() {
    int n, m, i, j;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++) scanf("%d", &a[i]);
    while (m-- && scanf("%d %d", &i, &j)) printf("%lld\n", accumulate(a + i, a + j + 1, 0LL));
}
