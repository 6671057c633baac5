#include <iostream>
int memo[11];
int main() {
  memset(memo, -1, sizeof memo);  // fault:
}
