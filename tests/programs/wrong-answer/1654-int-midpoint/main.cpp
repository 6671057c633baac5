#include <cstdio>
int length[10000];
int main() {
  int k, n, low = 1, high = 0, best = 0;
  scanf("%d %d", &k, &n);
  for (int i = 0; i < k; i++) scanf("%d", &length[i]), high = length[i] > high ? length[i] : high;
  for (int round = 0; round < 40 && low <= high; round++) {
    int middle = (low + high) / 2;  // fault: 32비트 정수
    if (middle <= 0) break;
    long long pieces = 0;
    for (int i = 0; i < k; i++) pieces += length[i] / middle;
    if (pieces >= n) best = middle, low = middle + 1;
    else high = middle - 1;
  }
  printf("%d\n", best);
}
