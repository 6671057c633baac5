#include <stdio.h>
int main() {
  int t;
  scanf_s("%d", &t);  // fault:
}
