#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int longest(const vector<int>& a, int k) {
    vector<int> count(100001);
    int n = a.size(), best = 0, left = 0;
    for (int right = 0; right < n; right++) {
        count[a[right]]++;
        while (count[a[right]] > k) {
            count[a[left]]--;
            left++;
        }
        best = max(best, right - left + 1);
    }
    return best;
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<int> a(n);
    for (int& value : a) scanf("%d", &value);
    printf("%d\n", longest(a, k));
}
