#include <bits/stdc++.h>
using namespace std;

long long height[100001];

int main() {
    int n, m, a, b, k;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%lld", &height[i]);
    while (m-- && scanf("%d %d %d", &a, &b, &k))
        for (int i = a; i <= b; i++) height[i] += k;
    for (int i = 1; i <= n; i++) printf("%lld ", height[i]);
}
