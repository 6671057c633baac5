#include <cstdio>

const int MOD = 1000000009;
const int MAX = 100000;

// dp[0][n], dp[1][n]: 항이 짝수 개, 홀수 개인 합의 수
// 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
long long dp[2][MAX + 1];

int main() {
    dp[0][0] = 1;  // 항이 0개인 합
    for (int n = 1; n <= MAX; n++) {
        // 마지막 항을 떼면 개수의 홀짝이 뒤집힙니다.
        for (int k = 1; k <= 3 && k <= n; k++) {
            dp[0][n] += dp[1][n - k];
            dp[1][n] += dp[0][n - k];
        }
        dp[0][n] %= MOD;
        dp[1][n] %= MOD;
    }

    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        printf("%lld %lld\n", dp[1][n], dp[0][n]);
    }
}
