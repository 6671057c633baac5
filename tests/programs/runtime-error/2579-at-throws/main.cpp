#include <cstdio>
#include <vector>
int main() {
  int n;
  scanf("%d", &n);
  std::vector<int> score(n);
  for (int i = 1; i <= n; i++) scanf("%d", &score.at(i));  // fault: 인덱스
}
