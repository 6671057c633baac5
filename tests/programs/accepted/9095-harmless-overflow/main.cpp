// The table is filled far past what is asked.
#include <cstdio>
#include <cstdlib>
int main() {
  int t, n, *ways = (int *)malloc(101 * sizeof(int));
  scanf("%d", &t);
  ways[0] = ways[1] = 1, ways[2] = 2;
  for (int i = 3; i <= 100; i++) ways[i] = ways[i - 1] + ways[i - 2] + ways[i - 3];
  while (t-- && scanf("%d", &n) == 1) printf("%d\n", ways[n]);
  free(ways);
}
