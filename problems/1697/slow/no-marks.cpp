// A breadth-first search that marks no place as seen.
#include <cstdio>
#include <queue>

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    std::queue<std::pair<int, int>> queue;
    for (queue.push({n, 0}); queue.front().first != k; queue.pop()) {
        auto [at, seconds] = queue.front();
        for (int next : {at - 1, at + 1, 2 * at})
            if (0 <= next && next <= 100000) queue.push({next, seconds + 1});
    }
    printf("%d\n", queue.front().second);
}
