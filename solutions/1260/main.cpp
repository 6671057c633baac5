#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

vector<int> graph[1001];
bool visited[1001];

void dfs(int node) {
    // 들어오면서 표시합니다
    visited[node] = true;
    printf("%d ", node);
    for (int other : graph[node]) {
        if (!visited[other]) {
            // 새 이웃으로 곧바로 들어갑니다
            dfs(other);
        }
    }
}

void bfs(int start) {
    queue<int> q;
    // 시작 노드를 넣습니다
    visited[start] = true;
    q.push(start);
    while (!q.empty()) {
        // 맨 앞을 꺼냅니다
        int node = q.front();
        q.pop();
        printf("%d ", node);
        for (int other : graph[node]) {
            if (!visited[other]) {
                // 넣으면서 표시합니다
                visited[other] = true;
                q.push(other);
            }
        }
    }
}

int main() {
    int n, m, start;
    scanf("%d %d %d", &n, &m, &start);
    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    for (auto& others : graph)
        sort(others.begin(), others.end());

    dfs(start);
    printf("\n");
    fill(visited, visited + n + 1, false);
    bfs(start);
    printf("\n");
}
