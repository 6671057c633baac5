#include <stdio.h>
int n, r, c;
int main(void) {
  scanf("%d %d %d", n, r, c); // fault: &
  printf("%d\n", n + r + c);
  return 0;
}
