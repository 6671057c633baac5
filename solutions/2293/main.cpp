#include <cstdio>
#include <vector>
using namespace std;

unsigned countWays(int k, const vector<int>& coins) {
    // dp[w]: 지금까지의 동전으로 w원을 내는 방법의 수
    // 답과 무관한 칸은 넘칠 수 있어 unsigned를 씁니다.
    vector<unsigned> dp(k + 1);
    dp[0] = 1;
    for (int coin : coins)
        // 작은 쪽부터 채워야 같은 동전을 또 씁니다.
        for (int w = coin; w <= k; w++)
            dp[w] += dp[w - coin];
    return dp[k];
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<int> coins(n);
    for (int& coin : coins) scanf("%d", &coin);
    printf("%u\n", countWays(k, coins));
}
