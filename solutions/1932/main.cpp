#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int descend(const vector<vector<int>>& rows) {
    int n = rows.size();
    // dp[c]: 지금 행의 c열에서 바닥까지의 최대 합
    vector<int> dp(n + 1);
    for (int r = n - 1; r >= 0; r--)
        for (int c = 0; c <= r; c++)
            dp[c] = rows[r][c] + max(dp[c], dp[c + 1]);
    return dp[0];
}

int main() {
    int n;
    scanf("%d", &n);
    vector<vector<int>> rows(n);
    for (int r = 0; r < n; r++) {
        rows[r].resize(r + 1);
        for (int& value : rows[r]) scanf("%d", &value);
    }
    printf("%d\n", descend(rows));
}
