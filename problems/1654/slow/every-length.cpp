// Tries each length downwards, from the one that would waste nothing.
#include <cstdio>

int k, need, cable[10000];

long long pieces(int length) {
    long long count = 0;
    for (int i = 0; i < k; i++) count += cable[i] / length;
    return count;
}

int main() {
    long long total = 0;
    scanf("%d %d", &k, &need);
    for (int i = 0; i < k; i++) {
        scanf("%d", &cable[i]);
        total += cable[i];
    }
    int length = total / need;
    while (pieces(length) < need) length--;
    printf("%d\n", length);
}
