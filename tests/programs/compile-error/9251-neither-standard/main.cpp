// contains needs C++20, which no longer reads into a pointer.
#include <iostream>
#include <set>
char a[1002];
int main() {
  std::cin >> a + 1;
  std::cout << std::set<char>().contains(a[1]);  // fault:
}
