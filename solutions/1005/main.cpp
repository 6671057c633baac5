#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
using Graph = vector<vector<int>>;

vector<int> lineUp(Graph& graph, vector<int> indegree) {
    queue<int> q;
    vector<int> order;
    for (size_t v = 1; v < graph.size(); v++)
        if (indegree[v] == 0) q.push(v); // 시작할 정점
    while (!q.empty()) {
        int u = q.front(); // 꺼내기
        q.pop();
        order.push_back(u);
        for (int v : graph[u]) {
            indegree[v]--; // 간선 지우기
            if (indegree[v] == 0) q.push(v);
        }
    }
    return order;
}

void solve() {
    int n, m, w;
    scanf("%d %d", &n, &m);
    vector<int> time(n + 1), start(n + 1);
    for (int v = 1; v <= n; v++) scanf("%d", &time[v]);
    Graph graph(n + 1);
    vector<int> indegree(n + 1);
    while (m--) {
        int a, b;
        scanf("%d %d", &a, &b);
        graph[a].push_back(b);
        indegree[b]++;
    }
    for (int u : lineUp(graph, indegree))
        for (int v : graph[u])
            start[v] = max(start[v], start[u] + time[u]);
    scanf("%d", &w);
    printf("%d\n", start[w] + time[w]);
}

int main() {
    int tests;
    scanf("%d", &tests);
    while (tests--) solve();
}
