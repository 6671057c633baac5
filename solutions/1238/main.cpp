#include <algorithm>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;
using Pair = pair<int, int>;
using Graph = vector<vector<Pair>>;

const int INF = 1e9;

vector<int> dijkstra(const Graph& graph, int start) {
    vector<int> dist(graph.size(), INF);
    dist[start] = 0;
    // greater가 없으면 가장 먼 정점부터 나옵니다
    priority_queue<Pair, vector<Pair>, greater<>> heap;
    heap.push({0, start});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        // 넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다
        if (d > dist[u]) continue;
        for (auto [v, w] : graph[u]) {
            if (d + w < dist[v]) {
                dist[v] = d + w;
                heap.push({d + w, v});
            }
        }
    }
    return dist;
}

int main() {
    int n, m, x;
    scanf("%d %d %d", &n, &m, &x);
    Graph graph(n + 1), reversed(n + 1);
    while (m--) {
        int a, b, t;
        scanf("%d %d %d", &a, &b, &t);
        graph[a].push_back({b, t});
        reversed[b].push_back({a, t});
    }
    vector<int> go = dijkstra(reversed, x);
    vector<int> back = dijkstra(graph, x);
    int best = 0;
    for (int v = 1; v <= n; v++)
        best = max(best, go[v] + back[v]);
    printf("%d\n", best);
}
