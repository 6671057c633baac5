#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  int n, value, length = 0;
  scanf("%d", &n);
  std::vector<int> tails;
  tails.reserve(n);
  while (n-- && scanf("%d", &value)) {
    int at = std::lower_bound(tails.data(), tails.data() + length, value) - tails.data();
    tails[at] = value;  // fault:
    length = std::max(length, at + 1);
  }
  printf("%d\n", length);
}
