#include <algorithm>
#include <cstdio>
int main() {
  printf("%d", std::min(INT_MAX, 1));  // fault:
}
