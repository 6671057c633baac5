// Recursion that remembers no answer.
#include <algorithm>
#include <cstdio>

int weight[100], value[100];

int best(int i, int room) {
    if (i < 0) return 0;
    int without = best(i - 1, room);
    if (weight[i] > room) return without;
    return std::max(without, value[i] + best(i - 1, room - weight[i]));
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d %d", &weight[i], &value[i]);
    printf("%d\n", best(n - 1, k));
}
