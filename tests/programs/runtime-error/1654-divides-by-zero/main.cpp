#include <cstdio>
long long length[10000];
int main() {
  long long k, n, low = 0, high = 0;
  scanf("%lld %lld", &k, &n);
  for (int i = 0; i < k; i++) scanf("%lld", &length[i]), high = length[i] > high ? length[i] : high;
  while (low <= high) {
    long long middle = (low + high) / 2, pieces = 0;
    for (int i = 0; i < k; i++) pieces += length[i] / middle;  // fault: 0으로
    if (pieces >= n) low = middle + 1;
    else high = middle - 1;
  }
  printf("%lld\n", high);
}
