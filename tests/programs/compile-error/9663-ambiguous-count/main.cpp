#include <algorithm>
using namespace std;
int count;
int main() {
  count++;  // fault:
}
