#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int lis(const vector<int>& a) {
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
    // 가장 큰 칸이 답
    return *max_element(dp.begin(), dp.end());
}

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    cout << lis(a) << '\n';
}
