#include <iostream>
#include <vector>
using namespace std;
int main() {
  vector<int> v(3);
  sort(v.begin(), v.end());  // fault:
}
