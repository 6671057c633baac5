#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, start, u, v, w;
    scanf("%d %d %d", &n, &m, &start);
    vector<vector<pair<int, int>>> graph(n + 1);
    while (m-- && scanf("%d %d %d", &u, &v, &w)) graph[u].push_back({v, w});
    vector<int> dist(n + 1, 1e9);
    priority_queue<pair<int, int>> heap;
    for (heap.push({dist[start] = 0, start}); !heap.empty();) {
        auto [d, from] = heap.top();
        heap.pop();
        if (d > dist[from]) continue;
        for (auto [to, weight] : graph[from])
            if (d + weight < dist[to]) heap.push({dist[to] = d + weight, to});
    }
    for (v = 1; v <= n; v++) puts(dist[v] == 1e9 ? "INF" : to_string(dist[v]).c_str());
}
