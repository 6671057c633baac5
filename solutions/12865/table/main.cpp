#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Item {
    int weight, value;
};

using Table = vector<vector<int>>;

Table fill(int k, const vector<Item>& items) {
    int n = items.size();
    Table dp(n + 1, vector<int>(k + 1)); // 빈 배낭
    for (int i = 1; i <= n; i++) {
        auto [weight, value] = items[i - 1];
        dp[i] = dp[i - 1]; // 넣지 않는 경우
        for (int w = weight; w <= k; w++)
            // 넣는 경우와 비교
            dp[i][w] = max(dp[i - 1][w],
                           dp[i - 1][w - weight] + value);
    }
    return dp; // 답은 dp[n][k]
}

// 배낭에 넣은 물건들의 인덱스를 돌려줍니다.
vector<int> traceback(const Table& dp, int k,
                      const vector<Item>& items) {
    vector<int> chosen;
    for (int i = items.size(), w = k; i > 0; i--)
        if (dp[i][w] != dp[i - 1][w]) {
            chosen.push_back(i - 1);
            w -= items[i - 1].weight;
        }
    return chosen;
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<Item> items(n);
    for (Item& item : items)
        scanf("%d %d", &item.weight, &item.value);
    int total = 0;
    for (int i : traceback(fill(k, items), k, items))
        total += items[i].value;
    printf("%d\n", total); // dp[n][k]와 같음
}
