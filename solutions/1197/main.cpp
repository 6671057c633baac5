#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> parent, setSize;

int find(int x) {
    if (parent[x] != x) // 올라가기
        parent[x] = find(parent[x]); // 경로 압축
    return parent[x];
}

bool unite(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return false; // 이미 같은 집합
    if (setSize[a] < setSize[b]) swap(a, b);
    parent[b] = a; // 작은 쪽을 큰 쪽 밑에
    setSize[a] += setSize[b];
    return true;
}

struct Edge {
    int a, b, c;
};

long long kruskal(vector<Edge>& edges) {
    sort(edges.begin(), edges.end(), // 정렬
         [](Edge x, Edge y) { return x.c < y.c; });
    long long total = 0;
    for (auto [a, b, c] : edges)
        if (unite(a, b)) // 다른 집합인가
            total += c; // 고르기
    return total;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int x = 0; x <= n; x++) parent.push_back(x);
    setSize.assign(n + 1, 1);
    vector<Edge> edges(m);
    for (auto& [a, b, c] : edges)
        scanf("%d %d %d", &a, &b, &c);
    printf("%lld\n", kruskal(edges));
}
