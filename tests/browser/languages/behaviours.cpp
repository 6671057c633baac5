#include <bits/stdc++.h>
using namespace std;

#define IS(name) (strcmp(word.c_str(), name) == 0)

int total;
vector<int> memo(1000001);

int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

int deep(int n) { return n == 0 ? 0 : memo[n] = deep(n - 1) % 1000000009 + 1; }

main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  string word;
  int n;
  cin >> word >> n;
  if (IS("count")) cout << (total += n) << " 한글" << endl;
  if (IS("fib")) cout << fib(n) << endl;
  if (IS("deep")) cout << deep(n) << endl;
  while (IS("spin")) {}
  while (IS("flood")) cout << "y" << endl;
  if (IS("exit")) puts("bye"), exit(n);
  if (IS("wide")) {
    long big = 1L << 40;
    size_t size = big;
    printf("%ld %zu %d %lld %.1Lf %s%% ", big, size, word.size(), word.size(), 1.5L, "x");
    cout << LONG_MAX << ' ' << (long)((__int128)big * big >> 70) << ' ' << __gcd(4, 6) << endl;
  }
  if (IS("streams")) {
    char c;
    long long least, hexadecimal;
    int scanned, tooLarge;
    cin >> c;
    cin.putback(c) >> least >> hex >> hexadecimal >> dec;
    scanf("%d", &scanned);
    cout << n << ' ' << least << setw(4) << hexadecimal;
    printf(" %d ", scanned);
    cout << bool(cin >> tooLarge) << ' ' << tooLarge;
    cin.clear();
    cin >> n;
    cout << ' ' << n << ' ' << cin.eof() << cin.fail();
  }
  if (IS("local")) {
    volatile int large[5000000] = {1};
    cout << large[n] << endl;
  }
  if (IS("divide")) cout << 7 / n;
  if (IS("at")) cout << memo.at(n);
  if (IS("assert")) assert(n > 0);
  if (IS("overflow")) cout << n * n;
  if (IS("size")) cout << memo.size() * n;
}
