#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Item {
    int weight, value;
};

int knapsack(int k, const vector<Item>& items) {
    vector<int> dp(k + 1); // 빈 배낭
    for (auto [weight, value] : items) {
        // 용량이 큰 쪽부터
        for (int w = k; w >= weight; w--) {
            int take = dp[w - weight] + value;
            dp[w] = max(dp[w], take); // 넣는 경우와 비교
        }
    }
    return dp[k]; // 답
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<Item> items(n);
    for (Item& item : items)
        scanf("%d %d", &item.weight, &item.value);
    printf("%d\n", knapsack(k, items));
}
