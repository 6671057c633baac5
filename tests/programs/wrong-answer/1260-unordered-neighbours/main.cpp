#include <cstdio>
#include <unordered_set>
#include <vector>
std::unordered_set<int> near[1001];
bool dived[1001], met[1001];
void dive(int node) {
  dived[node] = true;
  printf("%d ", node);
  for (int other : near[node])
    if (!dived[other]) dive(other);
}
int main() {
  int n, m, start, a, b;
  for (scanf("%d %d %d", &n, &m, &start); m-- && scanf("%d %d", &a, &b);) near[a].insert(b), near[b].insert(a);
  dive(start);
  puts("");
  std::vector<int> order = {start};
  met[start] = true;
  for (int i = 0; i < (int)order.size(); i++) {
    printf("%d ", order[i]);
    for (int other : near[order[i]])  // fault:
      if (!met[other]) met[other] = true, order.push_back(other);
  }
}
