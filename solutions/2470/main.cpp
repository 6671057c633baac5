#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

pair<int, int> nearestPair(vector<int> a) {
    sort(a.begin(), a.end());
    int left = 0, right = a.size() - 1;
    int low = a[left], high = a[right];
    while (left < right) {
        int total = a[left] + a[right];
        if (abs(total) < abs(low + high)) {
            low = a[left];
            high = a[right];
        }
        if (total < 0) left++;
        else right--;
    }
    return {low, high};
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int& value : a) scanf("%d", &value);
    auto [low, high] = nearestPair(a);
    printf("%d %d\n", low, high);
}
