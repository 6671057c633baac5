#include <cstdio>
int height[1000000];
int main() {
  int n, need, lo = 0, hi = 0;
  scanf("%d %d", &n, &need);
  for (int i = 0; i < n; i++) {
    scanf("%d", height + i);
    if (height[i] > hi) hi = height[i];
  }
  while (lo <= hi) {
    int saw = (lo + hi) / 2, wood = 0;
    for (int i = 0; i < n && wood < need; i++)
      if (height[i] > saw) wood += height[i] - saw;  // fault: 32비트 정수
    if (wood >= need) lo = saw + 1;
    else hi = saw - 1;
  }
  printf("%d\n", hi);
}
