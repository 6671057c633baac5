#include <algorithm>
#include <cstdio>
#include <set>
#include <vector>
using namespace std;
struct Item { int value, place; };
int main() {
  int n, value;
  scanf("%d", &n);
  vector<Item> items;
  for (int i = 0; i < n; i++) scanf("%d", &value), items.emplace_back(value, i);
  set<int> tails;
  for (auto [x, place] : items) {
    if (tails.contains(x)) continue;
    if (auto above = ranges::upper_bound(tails, x); above != tails.end()) tails.erase(above);
    tails.insert(x);
  }
  printf("%d\n", tails.size());
}
