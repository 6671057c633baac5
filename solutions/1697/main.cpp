#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int LAST = 100000;

int bfs(int n, int k) {
    vector<int> dist(LAST + 1, -1);
    queue<int> q;
    dist[n] = 0;
    q.push(n);
    while (dist[k] == -1) {
        int x = q.front();
        q.pop();
        // 간선은 저장하지 않고 그때그때 만듭니다
        for (int to : {x - 1, x + 1, 2 * x}) {
            if (0 <= to && to <= LAST && dist[to] == -1) {
                dist[to] = dist[x] + 1;
                q.push(to);
            }
        }
    }
    return dist[k];
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    printf("%d\n", bfs(n, k));
}
