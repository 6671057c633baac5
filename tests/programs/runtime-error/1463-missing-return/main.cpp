#include <cstdio>
int steps[1000001];
int fill_table(int n) {  // fault: return 없이
  for (int i = 2; i <= n; i++) {
    steps[i] = steps[i - 1] + 1;
    if (i % 2 == 0 && steps[i / 2] < steps[i]) steps[i] = steps[i / 2] + 1;
    if (i % 3 == 0 && steps[i / 3] < steps[i]) steps[i] = steps[i / 3] + 1;
  }
}
int main() {
  int n;
  scanf("%d", &n);
  fill_table(n);
  printf("%d\n", steps[n]);
}
