// cause: 종료 코드
#include <cstdio>
int main() {
  int n, r, c, turn = 0;
  scanf("%d %d %d", &n, &r, &c);
  while (n--) turn = turn * 4 + (r >> n & 1) * 2 + (c >> n & 1);
  printf("%d\n", turn);
  return 1;
}
