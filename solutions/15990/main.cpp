#include <cstdio>

const int MOD = 1000000009;
const int MAX = 100000;

// dp[i][n]: n의 합 가운데 마지막 항이 i + 1인 것의 수
// 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
long long dp[3][MAX + 1];

void fill_table() {
    // 초기값: N = 1
    dp[0][1] = 1;
    // 초기값: N = 2
    dp[1][2] = 1;
    // 초기값: N = 3
    dp[0][3] = 1; dp[1][3] = 1; dp[2][3] = 1;
    for (int n = 4; n <= MAX; n++) {
        // 끝이 1인 합
        dp[0][n] = (dp[1][n - 1] + dp[2][n - 1]) % MOD;
        // 끝이 2인 합
        dp[1][n] = (dp[0][n - 2] + dp[2][n - 2]) % MOD;
        // 끝이 3인 합
        dp[2][n] = (dp[0][n - 3] + dp[1][n - 3]) % MOD;
    }
}

int main() {
    fill_table();
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        long long sum = dp[0][n] + dp[1][n] + dp[2][n];
        printf("%lld\n", sum % MOD);
    }
}
