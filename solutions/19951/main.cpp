#include <array>
#include <cstdio>
#include <vector>
using namespace std;

int height[100001];

void applyOrders(int n, vector<array<int, 3>>& orders) {
    vector<int> diff(n + 2);
    for (auto [a, b, k] : orders) {
        diff[a] += k; // 양 끝에만 적기
        diff[b + 1] -= k;
    }
    int added = 0;
    for (int i = 1; i <= n; i++) {
        added += diff[i]; // 누적하기
        height[i] += added;
    }
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%d", &height[i]);
    vector<array<int, 3>> orders(m);
    for (auto& [a, b, k] : orders)
        scanf("%d %d %d", &a, &b, &k);
    applyOrders(n, orders);
    for (int i = 1; i <= n; i++)
        printf("%d%c", height[i], i < n ? ' ' : '\n');
}
