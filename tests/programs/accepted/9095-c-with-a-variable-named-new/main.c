#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int t, n, *new = calloc(11, sizeof(int));
  new[0] = new[1] = 1, new[2] = 2;
  for (n = 3; n <= 10; n++) new[n] = new[n - 1] + new[n - 2] + new[n - 3];
  for (scanf("%d", &t); t-- && scanf("%d", &n);) printf("%d\n", new[n]);
  return 0;
}
