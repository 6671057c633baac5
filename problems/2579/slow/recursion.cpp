// Recursion that remembers no answer.
#include <algorithm>
#include <cstdio>

int score[301];

int best(int i) {
    if (i <= 0) return 0;
    return score[i] + std::max(best(i - 2), best(i - 3) + score[i - 1]);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &score[i]);
    printf("%d\n", best(n));
}
