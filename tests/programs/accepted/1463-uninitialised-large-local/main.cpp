// The far end of a large local array happens to be zero.
#include <algorithm>
#include <cstdio>
int main() {
  int n, steps[1100000];
  scanf("%d", &n);
  for (int i = 2; i <= n; i++) {
    steps[i] = steps[i - 1] + 1;
    if (i % 2 == 0) steps[i] = std::min(steps[i], steps[i / 2] + 1);
    if (i % 3 == 0) steps[i] = std::min(steps[i], steps[i / 3] + 1);
  }
  printf("%d\n", steps[n]);  // fault:
}
