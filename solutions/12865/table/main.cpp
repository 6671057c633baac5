#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Item {
    int weight, value;
};

int knapsack(int k, const vector<Item>& items) {
    int n = items.size();
    vector<vector<int>> dp(n + 1);
    dp[0].resize(k + 1); // 빈 배낭
    for (int i = 1; i <= n; i++) {
        auto [weight, value] = items[i - 1];
        dp[i] = dp[i - 1]; // 넣지 않는 경우
        for (int w = weight; w <= k; w++) {
            int take = dp[i - 1][w - weight] + value;
            // 넣는 경우와 비교
            dp[i][w] = max(dp[i][w], take);
        }
    }
    return dp[n][k]; // 답
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<Item> items(n);
    for (Item& item : items)
        scanf("%d %d", &item.weight, &item.value);
    printf("%d\n", knapsack(k, items));
}
