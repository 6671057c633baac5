#include <bits/stdc++.h>
using namespace std;

int a[1025][1025];

int main() {
    int n, m, top, left, bottom, right;
    scanf("%d %d", &n, &m);
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++) scanf("%d", &a[x][y]);
    while (m-- && scanf("%d %d %d %d", &top, &left, &bottom, &right)) {
        int sum = 0;
        for (int x = top; x <= bottom; x++) sum = accumulate(a[x] + left, a[x] + right + 1, sum);
        printf("%d\n", sum);
    }
}
