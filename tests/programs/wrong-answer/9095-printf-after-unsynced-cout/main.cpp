// cause: sync_with_stdio
#include <cstdio>
#include <iostream>
using namespace std;
int ways(int n) { return n < 0 ? 0 : n == 0 ? 1 : ways(n - 1) + ways(n - 2) + ways(n - 3); }
int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int t, n;
  for (cin >> t; t-- && cin >> n;) {
    cout << ways(n);
    printf("\n");
  }
}
