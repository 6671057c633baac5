#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int toOne(int n) {
    // dp[1] = 0에서 시작
    vector<int> dp(n + 1);
    for (int i = 2; i <= n; i++) {
        int best = dp[i - 1];
        if (i % 2 == 0) best = min(best, dp[i / 2]);
        if (i % 3 == 0) best = min(best, dp[i / 3]);
        dp[i] = best + 1; // 가장 좋은 후보 + 1
    }
    return dp[n]; // 답
}

int main() {
    int n;
    scanf("%d", &n);
    printf("%d\n", toOne(n));
}
