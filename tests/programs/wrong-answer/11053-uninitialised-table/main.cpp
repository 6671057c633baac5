#include <algorithm>
#include <iostream>
using namespace std;
int main() {
  int n, answer = 0, value[1000], longest[1000];
  cin >> n;
  for (int i = 0; i < n; i++) {
    cin >> value[i];
    for (int j = 0; j < i; j++)
      if (value[j] < value[i]) longest[i] = max(longest[i], longest[j] + 1);
    answer = max(answer, longest[i] + 1);  // fault:
  }
  cout << answer;
}
