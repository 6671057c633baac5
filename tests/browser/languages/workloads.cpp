// The kinds of work that contest programs do, for calibrate.js. Its input names one.
#include <bits/stdc++.h>
using namespace std;

volatile int one = 1;
int cells[1002][1002], best[100001], column[20];
unsigned state = 1;
int draw() { return (state = state * 1103515245 + 12345) >> 8; }
int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

int queens(int row, int n) {
  if (row == n) return 1;
  int ways = 0;
  for (int c = 0; c < n; c++) {
    bool safe = true;
    for (int r = 0; r < row && safe; r++) safe = column[r] != c && abs(column[r] - c) != row - r;
    if (safe) column[row] = c, ways += queens(row + 1, n);
  }
  return ways;
}

long long work(const string &what) {
  long long total = 0;
  if (what == "table") {
    for (int w = one; w < 3000; w++)
      for (int room = 100000; room >= w; room--) best[room] = max(best[room], best[room - w] + w);
    return best[99999];
  } else if (what == "modulo") {
    long long a = one, b = 2, c = 4;
    for (int i = 0; i < 100000000; i++) total = (a + b + c) % 1000000009, a = b, b = c, c = total;
  } else if (what == "divide") {
    for (int i = one; i < 100000000; i++) total += 1000000007 % i;
  } else if (what == "calls") {
    return fib(40 + one);
  } else if (what == "queens") {
    return queens(0, 11 + one);
  } else if (what == "grid") {
    for (int round = one; round < 30; round++) {
      queue<pair<int, int>> todo;
      for (todo.push({500, 500}); !todo.empty(); todo.pop(), total++) {
        auto [r, c] = todo.front();
        int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
        for (int k = 0; k < 4; k++) {
          int y = r + down[k], x = c + right[k];
          if (y >= 0 && y < 1000 && x >= 0 && x < 1000 && cells[y][x] != round) cells[y][x] = round, todo.push({y, x});
        }
      }
    }
  } else if (what == "scan") {
    for (int &number : best) number = draw();
    for (int wanted = 0; wanted < 10000; wanted++)
      for (int i = 0; i < 100000 * one && best[i] != wanted; i++) total++;
  } else if (what == "shift") {
    for (vector<int> todo(200000 * one); !todo.empty(); todo.erase(todo.begin())) total += todo[0];
  } else if (what == "sort") {
    vector<int> numbers(5000000);
    for (int &number : numbers) number = draw();
    sort(numbers.begin(), numbers.end());
    return numbers[99];
  } else if (what == "heap") {
    priority_queue<pair<int, int>> items;
    for (int i = 0; i < 2000000; i++) items.push({draw(), i});
    for (; !items.empty(); items.pop()) total += items.top().second;
  } else if (what == "tree") {
    map<int, int> counts;
    for (int i = 0; i < 2000000; i++) total += counts[draw() % 100000]++;
  } else if (what == "hashing") {
    unordered_map<int, int> counts;
    for (int i = 0; i < 10000000; i++) total += counts[draw() % 100000]++;
  } else if (what == "copy") {
    vector<vector<int>> board(20, vector<int>(20, 1 * one));
    for (int i = 0; i < 500000; i++) total += vector<vector<int>>(board)[i % 20][3];
  } else if (what == "text") {
    for (int i = 0; i < 3000000; i++) total += (to_string(i) + " and some more words").size();
  } else if (what == "printing") {
    for (int i = 0; i < 3000000; i++) printf("%d %d\n", i, 3);
  } else if (what == "flushing") {
    for (int i = 0; i < 300000; i++) cout << i << endl;
  }
  return total;
}

int main() {
  string what;
  cin >> what;
  printf("%lld\n", work(what));
}
