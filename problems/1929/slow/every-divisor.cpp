// Tries every smaller number as a divisor.
#include <cstdio>

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    for (int x = m < 2 ? 2 : m; x <= n; x++) {
        int divisor = 2;
        while (x % divisor != 0) divisor++;
        if (divisor == x) printf("%d\n", x);
    }
}
