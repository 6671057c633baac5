#include <cstdio>

const int MOD = 1000000009;
const int MAX = 1000000;

// dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
// 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
long long dp[MAX + 1];

int main() {
    // 표는 한 번만 채우고 모든 테스트 케이스에 씁니다.
    dp[0] = dp[1] = 1;
    dp[2] = 2;
    for (int n = 3; n <= MAX; n++) {
        dp[n] = dp[n - 1] + dp[n - 2] + dp[n - 3];
        dp[n] %= MOD;
    }

    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        printf("%lld\n", dp[n]);
    }
}
