// Recursion that remembers no answer.
#include <cstdio>

const int M = 1000000009;

long long ways(int n) {
    if (n <= 0) return n == 0;
    return (ways(n - 1) + ways(n - 2) + ways(n - 3)) % M;
}

int main() {
    int t, n;
    for (scanf("%d", &t); t--;) {
        scanf("%d", &n);
        printf("%lld\n", ways(n));
    }
}
