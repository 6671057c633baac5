// g++ reads `lowest` before it calls search.
#include <cstdio>
int n, value[11], spare[4], lowest = 2e9;
int search(int i, int sum) {
  if (i == n) return lowest = sum < lowest ? sum : lowest, sum;
  int highest = -2e9, x = value[i];
  for (int k = 0; k < 4; k++) {
    if (!spare[k]) continue;
    spare[k]--;
    int found = search(i + 1, k == 0 ? sum + x : k == 1 ? sum - x : k == 2 ? sum * x : sum / x);
    spare[k]++;
    if (found > highest) highest = found;
  }
  return highest;
}
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &value[i]);
  for (int &count : spare) scanf("%d", &count);
  printf("%d\n%d\n", search(1, value[0]), lowest);  // fault:
}
