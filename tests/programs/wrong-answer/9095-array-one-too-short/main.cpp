#include <cstdio>
struct { int ways[10] = {1, 1, 2}, n; } all;
int main() {
  int t;
  scanf("%d", &t);
  while (t-- && scanf("%d", &all.n)) {
    for (int i = 3; i < 10; i++) all.ways[i] = all.ways[i - 1] + all.ways[i - 2] + all.ways[i - 3];
    printf("%d\n", all.ways[all.n]);  // fault: 인덱스
  }
}
