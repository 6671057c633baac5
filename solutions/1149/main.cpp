#include <algorithm>
#include <cstdio>
using namespace std;

int costs[1000][3];
// dp[i][c]: i번 집이 색 c일 때 거기까지의 최소 비용
int dp[1001][3];

int paint(int n) {
    for (int i = 1; i <= n; i++)
        for (int c = 0; c < 3; c++) {
            // 다른 두 색
            int a = (c + 1) % 3, b = (c + 2) % 3;
            int before = min(dp[i - 1][a], dp[i - 1][b]);
            dp[i][c] = before + costs[i - 1][c];
        }
    return min({dp[n][0], dp[n][1], dp[n][2]});
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int& cost : costs[i]) scanf("%d", &cost);
    printf("%d\n", paint(n));
}
