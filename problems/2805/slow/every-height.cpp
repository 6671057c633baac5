// Lowers the saw from the tallest tree, a metre at a time.
#include <algorithm>
#include <cstdio>

int n, need, tree[1000000];

long long wood(int saw) {
    long long total = 0;
    for (int i = 0; i < n; i++) total += std::max(tree[i] - saw, 0);
    return total;
}

int main() {
    scanf("%d %d", &n, &need);
    for (int i = 0; i < n; i++) scanf("%d", &tree[i]);
    int saw = *std::max_element(tree, tree + n);
    while (wood(saw) < need) saw--;
    printf("%d\n", saw);
}
