#include <cstdio>
int ways[200000000] = {};
int main() {
  ways[0] = ways[1] = 1, ways[2] = 2;
  for (int n = 3; n < 12; n++) ways[n] = ways[n - 1] + ways[n - 2] + ways[n - 3];
  int t, n;
  for (scanf("%d", &t); t-- && scanf("%d", &n) == 1;) printf("%d\n", ways[n]);
}
