// Each case says how its run ends: with these words of the fault, or with this output. n is 3.
#include <bits/stdc++.h>
using namespace std;

#define IS(name) (word == name)

int three[3], *heap;
char shortText[3];
vector<int> lists[3], none;
struct Point {
  int x, y;
  bool operator<(const Point &other) { return x < other.x; }
} points[3];

void allocate(int n) { heap = (int *)calloc(n, sizeof(int)); }

[[gnu::noinline]] int scratch(int n) {
  volatile int large[40000000];
  large[n] = n;
  return large[n];
}

int main() {
  string word;
  int n, unset, unsetArray[5], *null = nullptr;
  bool unsetFlag;
  long long half;
  cin >> word >> n;
  allocate(n);
  vector<int> sized(n);
  queue<int> empty;

  if (IS("index")) three[n] = 1;                        // unjudged: index 3 out of bounds for type 'int\[3\]'
  if (IS("wide")) three[-1LL * n] = 1;                  // unjudged: index -3 out
  if (IS("increment")) three[n]++;                      // unjudged: index 3
  if (IS("reference")) cin >> three[n];                 // unjudged: index 3
  if (IS("address")) scanf("%d", &three[n]);            // unjudged: index 3
  if (IS("method")) lists[n].push_back(1);              // unjudged: index 3
  if (IS("member")) points[n].y = 1;                    // unjudged: index 3
  if (IS("vector")) cout << sized[n];                   // unjudged: vector\[\] index
  if (IS("string")) cout << word[n + 9];                // unjudged: string index
  if (IS("queue")) cout << empty.front();               // unjudged: empty
  if (IS("heap")) heap[n] = 1;                          // unjudged: heap-buffer-overflow
  if (IS("memset")) memset(three, 0, 8 * n);            // unjudged: insufficient space
  if (IS("text")) cin >> shortText;                     // unjudged: insufficient space
  if (IS("scanned")) scanf("%s", shortText);            // unjudged: insufficient space
  if (IS("width")) scanf("%lld", &n);                   // unjudged: insufficient space
  if (IS("unset")) cout << unset + 1;                   // unjudged: uninitialized
  if (IS("flag")) cout << (unsetFlag ? "a" : "b");      // unjudged: uninitialized
  if (IS("maximum")) cout << max(unsetArray[n], 0);     // unjudged: uninitialized
  if (IS("fresh")) cout << (new int[n])[1] + 1;         // unjudged: uninitialized
  if (IS("half")) sscanf("1", "%d", &half), n = half;   // unjudged: uninitialized
  if (IS("comparison")) sort(three, three + n, less_equal<int>());  // unjudged: irreflexive
  if (IS("unread")) sort(&none[0], &none[0]);           // unjudged: vector\[\] index
  if (IS("unsized")) none[n] = 1;                       // crashed: vector\[\] index
  if (IS("null")) null[100000 * n] = 1;                 // crashed: null pointer
  if (IS("value")) scanf("%d", unset);                  // crashed: not an address
  if (IS("end")) cout << &three[n] - three;             // finished: 3
  if (IS("sorted")) sort(points, points + n), cout << points[0].x;  // finished: 0
  if (IS("register")) printf("%lld", -n);               // finished: 4294967293
  if (IS("truncate")) cout << int(n * 1e9);             // finished: -2147483648
  if (IS("stack")) cout << scratch(n);                  // finished: 3
  if (IS("library")) cout << accumulate(unsetArray, unsetArray + 1, 0);
  while (IS("zeros") && accumulate(unsetArray, unsetArray + 1, 0) == 0) continue;
  while (IS("endl")) cout << endl;
  if (IS("unsynced")) ios::sync_with_stdio(false), printf("1"), cout << 2, printf("3");  // finished: 213
  if (IS("flushed")) ios::sync_with_stdio(false), printf("1"), fflush(stdout), cout << 2;  // finished: 12
}
