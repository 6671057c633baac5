#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Table = vector<vector<int>>;

Table fill(const string& a, const string& b) {
    int n = a.size(), m = b.size();
    // 0행과 0열은 0
    Table dp(n + 1, vector<int>(m + 1));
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
    return dp;
}

string traceback(const Table& dp, string a, string b) {
    int i = a.size(), j = b.size();
    string common;
    while (i > 0 && j > 0) {
        if (a[i - 1] == b[j - 1]) { // 짝지은 글자
            common = a[i - 1] + common;
            i--;
            j--;
        } else if (dp[i - 1][j] >= dp[i][j - 1]) {
            i--;
        } else {
            j--;
        }
    }
    return common;
}

int main() {
    string a, b;
    cin >> a >> b;
    cout << traceback(fill(a, b), a, b).size() << '\n';
}
