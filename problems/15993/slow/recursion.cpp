// Recursion that remembers no answer.
#include <cstdio>

const int M = 1000000009;

long long ways(int n, bool odd) {
    if (n <= 0) return n == 0 && !odd;
    return (ways(n - 1, !odd) + ways(n - 2, !odd) + ways(n - 3, !odd)) % M;
}

int main() {
    int t, n;
    for (scanf("%d", &t); t--;) {
        scanf("%d", &n);
        printf("%lld %lld\n", ways(n, true), ways(n, false));
    }
}
