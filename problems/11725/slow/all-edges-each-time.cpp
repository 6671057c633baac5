#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) scanf("%d %d", &a, &b);
    vector<int> parent(n + 1), order = {1};
    parent[1] = 1;
    for (size_t i = 0; i < order.size(); i++) {
        int u = order[i];
        for (auto [a, b] : edges)
            if ((a == u || b == u) && !parent[a + b - u]) parent[a + b - u] = u, order.push_back(a + b - u);
    }
    for (int v = 2; v <= n; v++) printf("%d\n", parent[v]);
}
