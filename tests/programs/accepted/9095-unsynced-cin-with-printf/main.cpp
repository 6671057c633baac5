// Each direction keeps to one library, so nothing is out of order.
#include <cstdio>
#include <iostream>
using namespace std;
int ways(int n) { return n < 0 ? 0 : n == 0 ? 1 : ways(n - 1) + ways(n - 2) + ways(n - 3); }
int main() {
  ios::sync_with_stdio(0);
  cin.tie(0);
  int t, n;
  for (cin >> t; t-- && cin >> n;) printf("%d\n", ways(n));
}
