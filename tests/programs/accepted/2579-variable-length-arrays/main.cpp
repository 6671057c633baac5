#include <iostream>
#define endl '\n'
using namespace std;
int main() {
  ios_base::sync_with_stdio(false), cin.tie(NULL), cout.tie(NULL);
  int n, i;
  cin >> n;
  int score[n + 3] = {0,}, best[n + 3];
  for (i = 3; i < n + 3; i++) cin >> score[i];
  best[0] = best[1] = best[2] = 0;
  for (i = 3; i < n + 3; i++) best[i] = max(best[i - 2], best[i - 3] + score[i - 1]) + score[i];
  cout << best[n + 2] << endl;
}
