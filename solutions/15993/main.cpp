#include <cstdio>

const int MOD = 1000000009;
const int MAX = 100000;

// dp[0][n], dp[1][n]: 항이 짝수 개, 홀수 개인 합의 수
// 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
long long dp[2][MAX + 1];

void fill_table() {
    // 초기값: N = 1
    dp[1][1] = 1;
    // 초기값: N = 2
    dp[0][2] = 1; dp[1][2] = 1;
    // 초기값: N = 3
    dp[0][3] = 2; dp[1][3] = 2;
    for (int n = 4; n <= MAX; n++) {
        // 항이 짝수 개인 합
        dp[0][n] = (dp[1][n - 1] + dp[1][n - 2]
                    + dp[1][n - 3]) % MOD;
        // 항이 홀수 개인 합
        dp[1][n] = (dp[0][n - 1] + dp[0][n - 2]
                    + dp[0][n - 3]) % MOD;
    }
}

int main() {
    fill_table();
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        printf("%lld %lld\n", dp[1][n], dp[0][n]);
    }
}
