#include <cstdio>
int n, value[1000];
int longest[40000][40000];  // fault:
int main() {
  scanf("%d", &n);
  for (auto &row : longest)
    for (int &cell : row) cell = -1;
  printf("%d\n", longest[n][n]);
}
