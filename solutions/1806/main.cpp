#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int shortest(const vector<int>& a, int s) {
    int n = a.size();
    int best = n + 1, total = 0, left = 0;
    for (int right = 0; right < n; right++) {
        total += a[right]; // 늘리기
        while (total >= s) {
            best = min(best, right - left + 1);
            total -= a[left]; // 줄이기
            left++;
        }
    }
    return best <= n ? best : 0;
}

int main() {
    int n, s;
    scanf("%d %d", &n, &s);
    vector<int> a(n);
    for (int& value : a) scanf("%d", &value);
    printf("%d\n", shortest(a, s));
}
