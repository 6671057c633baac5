// cause: 스택 오버플로
#include <cstdio>
int memo[11];
int ways(int n) {
  if (n == 1) return 1;
  int sum = ways(n - 1) ^ ways(n - 2);
  return memo[n & 7] = sum + ways(n - 3);
}
int main() {
  int t, n;
  for (scanf("%d", &t); t-- && scanf("%d", &n);) printf("%d\n", ways(n));
}
