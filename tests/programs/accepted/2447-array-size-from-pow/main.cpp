#include <cmath>
#include <cstdio>
const int SIDE = pow(3, 7);
char row[SIDE + 1];  // fault:
int main() {
  int n;
  scanf("%d", &n);
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      row[c] = '*';
      for (int y = r, x = c; y && x; y /= 3, x /= 3)
        if (y % 3 == 1 && x % 3 == 1) row[c] = ' ';
    }
    puts(row);
  }
}
