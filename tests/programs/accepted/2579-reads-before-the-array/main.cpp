#include <algorithm>
#include <cstdio>
struct { int spare[4], best[301]; } table;
int score[301];
int main() {
  int n, *best = table.best;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) {
    scanf("%d", &score[i]);
    int skipped = table.best[i - 2];  // fault:
    best[i] = std::max(skipped, best[i - 3] + score[i - 1]) + score[i];
  }
  printf("%d\n", best[n]);
}
