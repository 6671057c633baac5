#include <cstdio>
using namespace std;

int a[1025][1025], p[1025][1025];

void prefixSums(int n) {
    for (int x = 1; x <= n; x++) {
        int rowSum = 0;
        for (int y = 1; y <= n; y++) {
            rowSum += a[x][y];
            p[x][y] = p[x - 1][y] + rowSum;
        }
    }
}

int rectangleSum(int x1, int y1, int x2, int y2) {
    int total = p[x2][y2];
    total -= p[x1 - 1][y2]; // 위쪽
    total -= p[x2][y1 - 1]; // 왼쪽
    total += p[x1 - 1][y1 - 1]; // 두 번 뺀 부분
    return total;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++) scanf("%d", &a[x][y]);
    prefixSums(n);
    while (m--) {
        int x1, y1, x2, y2;
        scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
        printf("%d\n", rectangleSum(x1, y1, x2, y2));
    }
}
