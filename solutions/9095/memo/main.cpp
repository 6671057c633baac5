#include <cstdio>

// memo[n]이 0이면 아직 구하지 않은 것입니다.
int memo[11] = {0, 1, 2, 4};

int ways(int n) {
    if (memo[n] == 0)
        memo[n] = ways(n - 1) + ways(n - 2) + ways(n - 3);
    return memo[n];
}

int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        printf("%d\n", ways(n));
    }
}
