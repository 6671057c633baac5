// Only the memory that is touched counts.
#include <cstdio>
int ways[10001][10001];
int main() {
  ways[0][0] = 1;
  for (int n = 1; n <= 10; n++)
    for (int terms = 1; terms <= n; terms++) {
      for (int last = 1; last <= 3 && last <= n; last++) ways[n][terms] += ways[n - last][terms - 1];
      ways[10000][n] += ways[n][terms];
    }
  int t, n;
  for (scanf("%d", &t); t-- && scanf("%d", &n);) printf("%d\n", ways[10000][n]);
}
