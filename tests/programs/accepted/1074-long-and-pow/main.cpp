#include <cmath>
#include <cstdio>
long r, c;
long visit(long side) {
  if (side == 1) return 0;
  long half = side / 2, quarter = r / half * 2 + c / half;
  r %= half, c %= half;
  return (quarter * half * half << 20 >> 20) + visit(half);
}
int main() {
  int n;
  scanf("%d %ld %ld", &n, &r, &c);
  printf("%ld\n", visit(pow(2, n)));
}
