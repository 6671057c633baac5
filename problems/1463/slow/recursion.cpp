// Recursion that remembers no answer.
#include <algorithm>
#include <cstdio>

int steps(int n) {
    if (n == 1) return 0;
    int best = steps(n - 1);
    if (n % 2 == 0) best = std::min(best, steps(n / 2));
    if (n % 3 == 0) best = std::min(best, steps(n / 3));
    return best + 1;
}

int main() {
    int n;
    scanf("%d", &n);
    printf("%d\n", steps(n));
}
