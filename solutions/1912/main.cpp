#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int largestRun(const vector<int>& a) {
    int n = a.size();
    // dp[i]: a[i]에서 끝나는 구간의 최대 합
    vector<int> dp(n);
    dp[0] = a[0];
    for (int i = 1; i < n; i++)
        dp[i] = max(a[i], dp[i - 1] + a[i]);
    return *max_element(dp.begin(), dp.end());
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int& value : a) scanf("%d", &value);
    printf("%d\n", largestRun(a));
}
