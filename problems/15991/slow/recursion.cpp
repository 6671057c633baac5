// Recursion that remembers no answer.
#include <cstdio>

const int M = 1000000009;

long long ways(int n) {
    if (n < 0) return 0;
    return ((n <= 3) + ways(n - 2) + ways(n - 4) + ways(n - 6)) % M;
}

int main() {
    int t, n;
    for (scanf("%d", &t); t--;) {
        scanf("%d", &n);
        printf("%lld\n", ways(n));
    }
}
