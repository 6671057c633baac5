// Looks for each value from the front of the sorted list.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> values(n);
    for (int& value : values) scanf("%d", &value);
    vector<int> ordered = values;
    sort(ordered.begin(), ordered.end());
    auto last = unique(ordered.begin(), ordered.end());
    for (int value : values) printf("%d ", int(find(ordered.begin(), last, value) - ordered.begin()));
}
