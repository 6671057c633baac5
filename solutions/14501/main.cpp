#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int bestPay(const vector<pair<int, int>>& jobs) {
    int n = jobs.size();
    // dp[i]: i일부터 벌 수 있는 최대 보수 (0일부터 셈)
    vector<int> dp(n + 1);
    for (int i = n - 1; i >= 0; i--) {
        auto [days, pay] = jobs[i];
        dp[i] = dp[i + 1]; // 맡지 않는 경우
        if (i + days <= n)
            dp[i] = max(dp[i], pay + dp[i + days]);
    }
    return dp[0];
}

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> jobs(n);
    for (auto& [days, pay] : jobs)
        scanf("%d %d", &days, &pay);
    printf("%d\n", bestPay(jobs));
}
