// Looks through the rooms for a free one.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> classes(n);
    for (auto& [start, end] : classes) scanf("%d %d", &start, &end);
    sort(classes.begin(), classes.end());
    vector<int> ends;
    for (auto [start, end] : classes) {
        auto room = min_element(ends.begin(), ends.end());
        if (room != ends.end() && *room <= start) *room = end;
        else ends.push_back(end);
    }
    printf("%zu\n", ends.size());
}
