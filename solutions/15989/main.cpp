#include <cstdio>

const int MAX = 10000;

// dp[n]: 지금까지 들여온 항만으로 n을 만드는 방법의 수
int dp[MAX + 1];

void fill_table() {
    dp[0] = 1;
    // 항이 바깥 반복문이어야 순서를 무시합니다.
    for (int term = 1; term <= 3; term++)
        for (int n = term; n <= MAX; n++)
            dp[n] += dp[n - term];
}

int main() {
    fill_table();
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        printf("%d\n", dp[n]);
    }
}
