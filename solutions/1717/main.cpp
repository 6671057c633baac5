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

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int x = 0; x <= n; x++) parent.push_back(x);
    setSize.assign(n + 1, 1);
    while (m--) {
        int kind, a, b;
        scanf("%d %d %d", &kind, &a, &b);
        if (kind == 0) unite(a, b);
        else if (find(a) == find(b)) puts("YES");
        else puts("NO");
    }
}
