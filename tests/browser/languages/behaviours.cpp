#include <bits/stdc++.h>
using namespace std;

int total;
vector<int> memo(1000001);
int small[3];

int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

int deep(int n) { return n == 0 ? 0 : memo[n] = deep(n - 1) % 1000000009 + 1; }

struct Walker {
  void walk(long long n, const string &path, vector<int> &seen, bool last) {
    if (n > 0) walk(n - 1, path + "L", seen, true);
  }
};

main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  string what;
  int n;
  cin >> what >> n;
  if (what == "count") cout << (total += n) << " 한글" << endl;
  if (what == "fib") cout << fib(n) << endl;
  if (what == "deep") cout << deep(n) << endl;
  while (what == "spin") {}
  while (what == "flood") cout << "y" << endl;
  if (what == "exit") puts("bye"), exit(n);
  if (what == "wide") {
    long big = 1L << 40;
    size_t size = big;
    int zeros[n] = {0};
    printf("%ld %zu %d %lld %d %.1Lf %s%% ", big, size, what.size(), what.size(), zeros[n - 1], 1.5L, "x");
    cout << LONG_MAX << ' ' << (long)((__int128)big * big >> 70) << ' ' << __gcd(4, 6) << endl;
  }
  if (what == "local") {
    volatile int large[5000000] = {1};
    cout << large[n] << endl;
  }
  if (what == "walk") {
    Walker().walk(n, "", memo, false);
    auto down = [&](auto self, int k) -> int { return k ? self(self, k - 1) : 7; };
    down(down, n);
  }
  if (what == "divide") cout << 7 / n;
  if (what == "index") small[n] = 1;
  if (what == "at") cout << memo.at(n);
  if (what == "assert") assert(n > 0);
  if (what == "overflow") cout << n * n;
  if (what == "size") cout << memo.size() * n;
}
