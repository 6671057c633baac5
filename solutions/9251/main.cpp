#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int lcs(const string& a, const string& b) {
    int n = a.size(), m = b.size();
    // 0행과 0열은 0
    vector<vector<int>> dp(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (a[i - 1] == b[j - 1])
                // 같으면 짝짓기
                dp[i][j] = dp[i - 1][j - 1] + 1;
            else
                // 다르면 한쪽 버리기
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]);
        }
    }
    return dp[n][m];  // 마지막 칸이 답
}

int main() {
    string a, b;
    cin >> a >> b;
    cout << lcs(a, b) << '\n';
}
