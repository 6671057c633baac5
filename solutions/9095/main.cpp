#include <cstdio>

const int MAX = 10;

// dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
int dp[MAX + 1];

void fill_table() {
    // 초기값
    dp[1] = 1; dp[2] = 2; dp[3] = 4;
    for (int n = 4; n <= MAX; n++) {
        // 마지막 항이 1, 2, 3인 경우를 더합니다.
        dp[n] = dp[n - 1] + dp[n - 2] + dp[n - 3];
    }
}

int main() {
    fill_table();
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        printf("%d\n", dp[n]);
    }
}
