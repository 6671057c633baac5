#include <iostream>
using namespace std;
int main() {
  stringstream text;  // fault:
}
