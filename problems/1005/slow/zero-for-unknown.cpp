#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> before;
vector<int> duration, finish;

int solve(int job) {
    if (finish[job]) return finish[job];
    int start = 0;
    for (int other : before[job]) start = max(start, solve(other));
    return finish[job] = start + duration[job];
}

int main() {
    int tests, n, k, x, y;
    scanf("%d", &tests);
    while (tests-- && scanf("%d %d", &n, &k)) {
        before.assign(n + 1, {});
        duration = finish = vector<int>(n + 1);
        for (int job = 1; job <= n; job++) scanf("%d", &duration[job]);
        while (k-- && scanf("%d %d", &x, &y)) before[y].push_back(x);
        scanf("%d", &x);
        printf("%d\n", solve(x));
    }
}
