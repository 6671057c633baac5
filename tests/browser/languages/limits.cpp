#include <bits/stdc++.h>
using namespace std;

int main() {
  string what;
  int n;
  cin >> what >> n;
  if (what == "work") {
    long long total = 0;
    for (long long i = 0; i < n * 2000000; i++) total += i * i % 7;
    cout << total;
  } else if (what == "spin") {
    cout << "before" << endl;
    for (volatile int i = 0;;) i = 1;
  } else if (what == "fill") {
    // A block that was freed no longer counts.
    for (int size : {n << 17, (n << 17) + (1 << 16), n << 18}) {
      vector<int> cells(size);
      cout << accumulate(cells.begin(), cells.end(), cells[n]++);
    }
  } else if (what == "grow") {
    queue<array<int, 20>> todo;
    while (true) todo.push({n});
  } else if (what == "clear") {
    char *volatile cells = (char *)calloc(n, 1 << 20);
    cout << (cells[n << 19] = 'a');
  } else if (what == "local") {
    volatile char cells[n << 20];
    cells[0] = 'a';
    cout << cells[0];
  } else {
    char *volatile cells = new char[n << 20];
    cout << (cells[n << 19] = 'a');
  }
}
