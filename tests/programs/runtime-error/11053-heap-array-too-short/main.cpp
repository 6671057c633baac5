#include <cstdio>
int main() {
  int n, answer = 0;
  scanf("%d", &n);
  int *value = new int(n);
  for (int i = 0; i < n; i++) scanf("%d", &value[i]);  // fault: 인덱스
  int *longest = new int[n]();
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++)
      if (value[j] < value[i] && longest[j] >= longest[i]) longest[i] = longest[j] + 1;
    if (longest[i] >= answer) answer = longest[i] + 1;
  }
  printf("%d\n", answer);
}
