// Recursion that remembers no answer.
#include <cstdio>

const int M = 1000000009;

long long ways(int n, int last) {
    long long count = n == 0;
    for (int term = 1; term <= 3 && term <= n; term++)
        if (term != last) count += ways(n - term, term);
    return count % M;
}

int main() {
    int t, n;
    for (scanf("%d", &t); t--;) {
        scanf("%d", &n);
        printf("%lld\n", ways(n, 0));
    }
}
