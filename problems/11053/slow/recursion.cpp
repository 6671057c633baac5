// Recursion that remembers no answer.
#include <algorithm>
#include <cstdio>

int n, a[1000];

int longest(int from, int last) {
    int best = 0;
    for (int i = from; i < n; i++)
        if (a[i] > last) best = std::max(best, 1 + longest(i + 1, a[i]));
    return best;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    printf("%d\n", longest(0, 0));
}
