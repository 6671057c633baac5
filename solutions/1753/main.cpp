#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;
using Pair = pair<int, int>;

const int INF = 1e9;
vector<Pair> graph[20001];

vector<int> dijkstra(int n, int start) {
    vector<int> dist(n + 1, INF);
    dist[start] = 0;
    // greater가 없으면 가장 먼 정점부터 나옵니다
    priority_queue<Pair, vector<Pair>, greater<>> heap;
    heap.push({0, start}); // 출발
    while (!heap.empty()) {
        auto [d, u] = heap.top(); // 꺼내기
        heap.pop();
        // 넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다
        if (d > dist[u]) continue;
        for (auto [v, w] : graph[u]) {
            if (d + w < dist[v]) { // 완화
                dist[v] = d + w;
                heap.push({d + w, v});
            }
        }
    }
    return dist;
}

int main() {
    int n, m, start;
    scanf("%d %d %d", &n, &m, &start);
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        graph[u].push_back({v, w});
    }
    vector<int> dist = dijkstra(n, start);
    for (int v = 1; v <= n; v++) {
        if (dist[v] == INF) puts("INF");
        else printf("%d\n", dist[v]);
    }
}
