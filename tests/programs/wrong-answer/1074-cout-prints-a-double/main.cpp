#include <cmath>
#include <iostream>
using namespace std;
int main() {
  int n, r, c;
  cin >> n >> r >> c;
  double turn = 0;
  for (int i = 0; i < n; i++) turn += pow(4, i) * ((r >> i & 1) * 2 + (c >> i & 1));
  cout << turn;
}
