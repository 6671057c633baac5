// Finds the best schedule that ends in each meeting, from all the earlier ones.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> meetings(n);
    for (auto& [start, end] : meetings) scanf("%d %d", &start, &end);
    sort(meetings.begin(), meetings.end());
    vector<int> best(n, 1);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (meetings[j].second <= meetings[i].first) best[i] = max(best[i], best[j] + 1);
    printf("%d\n", *max_element(best.begin(), best.end()));
}
