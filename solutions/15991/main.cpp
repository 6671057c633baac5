#include <cstdio>

const int MOD = 1000000009;
const int MAX = 100000;

// dp[n]: n의 합 가운데 대칭인 것의 수
// 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
long long dp[MAX + 1];

int main() {
    // 0부터 5까지는 직접 셉니다.
    dp[0] = dp[1] = 1;
    dp[2] = dp[3] = 2;
    dp[4] = dp[5] = 3;
    // 양 끝에서 1, 2, 3을 함께 떼어도 대칭입니다.
    for (int n = 6; n <= MAX; n++) {
        dp[n] = dp[n - 2] + dp[n - 4] + dp[n - 6];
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
