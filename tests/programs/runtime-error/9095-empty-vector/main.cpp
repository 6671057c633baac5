#include <cstdio>
#include <vector>
int main() {
  std::vector<int> d;
  d[0] = 1;  // fault: 인덱스
  for (int i = 1; i <= 10; i++) d[i] = d[i - 1] + (i > 1 ? d[i - 2] : 0) + (i > 2 ? d[i - 3] : 0);
  int t, n;
  for (scanf("%d", &t); t-- && scanf("%d", &n);) printf("%d\n", d[n]);
}
