#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<pair<int, int>> children[10001];

vector<int> topDown() {
    vector<int> order = {1};
    // order가 큐의 역할도 합니다
    for (size_t i = 0; i < order.size(); i++)
        for (auto [v, w] : children[order[i]])
            order.push_back(v);
    return order;
}

int diameter(int n) {
    vector<int> order = topDown(), down(n + 1);
    int best = 0;
    for (int i = n - 1; i >= 0; i--) { // 자식부터
        int u = order[i];
        for (auto [v, w] : children[u]) {
            int branch = down[v] + w;
            best = max(best, down[u] + branch); // 잇기
            down[u] = max(down[u], branch);
        }
    }
    return best;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        children[u].push_back({v, w});
    }
    printf("%d\n", diameter(n));
}
