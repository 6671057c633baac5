#include <cstdio>

const int MAX = 10;

// dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
int dp[MAX + 1];

int main() {
    dp[0] = 1;  // 아무것도 더하지 않는 한 가지
    dp[1] = 1;
    dp[2] = 2;
    // 마지막 항이 1, 2, 3인 경우를 더합니다.
    for (int n = 3; n <= MAX; n++)
        dp[n] = dp[n - 1] + dp[n - 2] + dp[n - 3];

    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        printf("%d\n", dp[n]);
    }
}
