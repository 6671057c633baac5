#include <bits/stdc++.h>
using namespace std;

int parent[1000001];

int find(int x) {
    while (parent[x] != x) x = parent[x];
    return x;
}

int main() {
    int n, m, kind, a, b;
    scanf("%d %d", &n, &m);
    iota(parent, parent + n + 1, 0);
    while (m-- && scanf("%d %d %d", &kind, &a, &b)) {
        a = find(a), b = find(b);
        if (kind == 0) parent[b] = a;
        else puts(a == b ? "YES" : "NO");
    }
}
