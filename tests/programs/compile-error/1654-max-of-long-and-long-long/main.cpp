#include <algorithm>
int main() {
  long high = 1;
  long long length = 2;
  return std::max(high, length) - 2;  // fault:
}
