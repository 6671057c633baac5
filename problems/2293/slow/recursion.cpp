// Recursion that remembers no answer.
#include <cstdio>

int coin[100];

int ways(int i, int amount) {
    if (i < 0 || amount <= 0) return amount == 0;
    return ways(i - 1, amount) + ways(i, amount - coin[i]);
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &coin[i]);
    printf("%d\n", ways(n - 1, k));
}
