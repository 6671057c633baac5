#include <cstdio>

// dp[i]: i를 1, 2, 3의 합으로 나타내는 방법의 수
int dp[11] = {1, 1, 2};

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 3; i <= n; i++)
        dp[i] = dp[i - 1] + dp[i - 2] + dp[i - 3];
    if (k > dp[n]) {
        puts("-1");
        return 0;
    }
    while (n > 0) {
        // term으로 시작하는 합은 dp[n - term]개입니다.
        // k번째가 그 안에 없으면 통째로 건너뜁니다.
        int term = 1;
        while (k > dp[n - term]) {
            k -= dp[n - term];
            term++;
        }
        n -= term;
        printf("%d%c", term, n > 0 ? '+' : '\n');
    }
}
