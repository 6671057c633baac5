// Looks through the whole list for each query.
#include <algorithm>
#include <cstdio>

int a[100000];

int main() {
    int n, m, x;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (scanf("%d", &m); m--;) {
        scanf("%d", &x);
        printf("%d\n", std::find(a, a + n, x) != a + n);
    }
}
