#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, start;
    scanf("%d %d %d", &n, &m, &start);
    vector<array<int, 3>> edges(m);
    for (auto& [u, v, w] : edges) scanf("%d %d %d", &u, &v, &w);
    vector<int> dist(n + 1, 1e9);
    dist[start] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (auto [u, v, w] : edges)
            if (dist[u] + w < dist[v]) dist[v] = dist[u] + w, changed = true;
    }
    for (int v = 1; v <= n; v++) puts(dist[v] == 1e9 ? "INF" : to_string(dist[v]).c_str());
}
