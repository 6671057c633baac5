#include <cstdio>
#include <utility>
int next_number() {
  int number;
  scanf("%d", &number);
  return number;
}
int main() {
  int n = next_number(), turn = 0;
  auto [r, c] = std::make_pair(next_number(), next_number());  // fault:
  while (n--) turn = turn * 4 + (r >> n & 1) * 2 + (c >> n & 1);
  printf("%d\n", turn);
}
