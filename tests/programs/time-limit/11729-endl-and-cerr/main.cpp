// A million endl alone take about the limit, so the verdict would depend on the machine.
#include <iostream>
using namespace std;
void move(int n, int from, int to) {
  if (n == 0) return;
  move(n - 1, from, 6 - from - to);
  cerr << "disc " << n << endl;
  cout << from << ' ' << to << endl;
  move(n - 1, 6 - from - to, to);
}
int main() {
  int n;
  cin >> n;
  cout << (1 << n) - 1 << endl;
  move(n, 1, 3);
}
