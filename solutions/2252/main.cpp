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

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    Graph graph(n + 1);
    vector<int> indegree(n + 1);
    while (m--) {
        int a, b;
        scanf("%d %d", &a, &b);
        graph[a].push_back(b);
        indegree[b]++;
    }
    for (int v : lineUp(graph, indegree)) printf("%d ", v);
    printf("\n");
}
