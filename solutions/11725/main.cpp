#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

vector<int> graph[100001];
int parent[100001];

void findParents() {
    // 루트로 되돌아오지 않도록 표시해 둡니다
    parent[1] = 1;
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        int u = q.front(); // 꺼내기
        q.pop();
        for (int v : graph[u]) {
            if (parent[v] == 0) {
                parent[v] = u; // 부모 적기
                q.push(v);
            }
        }
    }
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    findParents();
    for (int v = 2; v <= n; v++) printf("%d\n", parent[v]);
}
