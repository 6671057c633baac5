// Adds up every run.
#include <algorithm>
#include <cstdio>

int a[100000];

int main() {
    int n, best = -1000;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int start = 0; start < n; start++)
        for (int end = start, sum = 0; end < n; end++) best = std::max(best, sum += a[end]);
    printf("%d\n", best);
}
