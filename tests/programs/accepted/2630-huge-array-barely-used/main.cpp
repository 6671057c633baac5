#include <cstdio>
int paper[6000][6000], pieces[2];
void cut(int top, int left, int size) {
  for (int r = top; r < top + size; r++)
    for (int c = left; c < left + size; c++)
      if (paper[r][c] != paper[top][left]) {
        for (int part = 0; part < 4; part++) cut(top + part / 2 * size / 2, left + part % 2 * size / 2, size / 2);
        return;
      }
  pieces[paper[top][left]]++;
}
int main() {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n * n; i++) scanf("%d", &paper[i / n][i % n]);
  cut(0, 0, n);
  printf("%d\n%d\n", pieces[0], pieces[1]);
}
