#include <cstdio>
#include <unordered_map>
#include <vector>
using namespace std;
int main() {
  int n, room, answer = 0;
  scanf("%d %d", &n, &room);
  unordered_map<int, int> tally;
  for (int weight, value; n-- && scanf("%d %d", &weight, &value);) tally[weight * 1001 + value]++;
  vector<int> best(room + 1);
  for (auto [item, copies] : tally)
    while (copies--)
      for (int w = room; w >= item / 1001; w--) answer = max(answer, best[w] = max(best[w], best[w - item / 1001] + item % 1001));
  printf("%d\n", answer);
}
