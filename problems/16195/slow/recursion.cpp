// Recursion that remembers no answer.
#include <cstdio>

const int M = 1000000009;

long long ways(int n, int m) {
    if (n <= 0 || m == 0) return n == 0;
    return (ways(n - 1, m - 1) + ways(n - 2, m - 1) + ways(n - 3, m - 1)) % M;
}

int main() {
    int t, n, m;
    for (scanf("%d", &t); t--;) {
        scanf("%d %d", &n, &m);
        printf("%lld\n", ways(n, m));
    }
}
