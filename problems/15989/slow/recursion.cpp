// Recursion that remembers no answer.
#include <cstdio>

int ways(int n, int largest) {
    int count = n == 0;
    for (int term = 1; term <= largest && term <= n; term++) count += ways(n - term, term);
    return count;
}

int main() {
    int t, n;
    for (scanf("%d", &t); t--;) {
        scanf("%d", &n);
        printf("%d\n", ways(n, 3));
    }
}
