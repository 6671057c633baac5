#include <cstdio>
#include <vector>
using namespace std;

vector<int> prefixSums(const vector<int>& a) {
    vector<int> p(a.size());
    for (size_t i = 1; i < a.size(); i++)
        p[i] = p[i - 1] + a[i];
    return p;
}

int rangeSum(const vector<int>& p, int i, int j) {
    return p[j] - p[i - 1];
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<int> a(n + 1);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    vector<int> p = prefixSums(a);
    while (m--) {
        int i, j;
        scanf("%d %d", &i, &j);
        printf("%d\n", rangeSum(p, i, j));
    }
}
