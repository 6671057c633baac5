#include <cstdio>

int n, s;
int values[20];

// i번째 수부터 정해서 합을 s로 만드는 방법의 수
int count(int i, int total) {
    if (i == n) return total == s ? 1 : 0;
    int taken = count(i + 1, total + values[i]);
    return taken + count(i + 1, total);
}

int main() {
    scanf("%d %d", &n, &s);
    for (int i = 0; i < n; i++) scanf("%d", &values[i]);
    int ways = count(0, 0);
    // 아무것도 고르지 않은 경우를 뺍니다
    if (s == 0) ways--;
    printf("%d\n", ways);
}
