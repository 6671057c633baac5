// Counts the moves by making them.
#include <cstdio>

long long hanoi(int n, int from, int by, int to, bool prints) {
    if (n == 0) return 0;
    long long before = hanoi(n - 1, from, to, by, prints);
    if (prints) printf("%d %d\n", from, to);
    return before + 1 + hanoi(n - 1, by, from, to, prints);
}

int main() {
    int n;
    scanf("%d", &n);
    printf("%lld\n", hanoi(n, 1, 2, 3, false));
    if (n <= 20) hanoi(n, 1, 2, 3, true);
}
