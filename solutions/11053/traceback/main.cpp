#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> fill(const vector<int>& a) {
    int n = a.size();
    // dp[i]: a[i]에서 끝나는 최대 길이
    vector<int> dp(n);
    for (int i = 0; i < n; i++) {
        dp[i] = 1;  // 혼자서도 길이 1
        for (int j = 0; j < i; j++)
            if (a[j] < a[i])
                // 더 작은 수 뒤에 붙이기
                dp[i] = max(dp[i], dp[j] + 1);
    }
    return dp;
}

vector<int> traceback(const vector<int>& dp,
                      const vector<int>& a) {
    // 가장 큰 칸에서 출발
    int i = max_element(dp.begin(), dp.end()) - dp.begin();
    vector<int> path = {a[i]};
    for (int j = i - 1; j >= 0; j--) {
        if (a[j] < a[i] && dp[j] == dp[i] - 1) {
            path.push_back(a[j]);
            i = j;
        }
    }
    // 뒤에서부터 모았습니다.
    reverse(path.begin(), path.end());
    return path;
}

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    cout << traceback(fill(a), a).size() << '\n';
}
