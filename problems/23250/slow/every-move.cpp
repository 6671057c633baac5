// Makes every move up to the kth.
#include <cstdio>

long long k;

void hanoi(int n, int from, int by, int to) {
    if (n == 0 || k <= 0) return;
    hanoi(n - 1, from, to, by);
    if (--k == 0) printf("%d %d\n", from, to);
    hanoi(n - 1, by, from, to);
}

int main() {
    int n;
    scanf("%d %lld", &n, &k);
    hanoi(n, 1, 2, 3);
}
