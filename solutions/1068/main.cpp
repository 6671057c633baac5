#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> children[50];

int countLeaves(int u, int removed) {
    if (u == removed) return 0;
    int leaves = 0;
    for (int v : children[u])
        leaves += countLeaves(v, removed);
    // 남은 자식이 없으면 u가 리프입니다
    return max(leaves, 1);
}

int main() {
    int n, root = 0, removed;
    scanf("%d", &n);
    for (int v = 0; v < n; v++) {
        int parent;
        scanf("%d", &parent);
        if (parent == -1) root = v;
        else children[parent].push_back(v);
    }
    scanf("%d", &removed);
    printf("%d\n", countLeaves(root, removed));
}
