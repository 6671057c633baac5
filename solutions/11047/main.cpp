#include <cstdio>
#include <vector>
using namespace std;

int fewestCoins(int k, const vector<int>& coins) {
    int count = 0;
    // 큰 동전부터
    for (int i = coins.size() - 1; i >= 0; i--) {
        count += k / coins[i];
        k %= coins[i];
    }
    return count;
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<int> coins(n);
    for (int& coin : coins) scanf("%d", &coin);
    printf("%d\n", fewestCoins(k, coins));
}
