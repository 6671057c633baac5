// Without <algorithm> and <cmath>, these names are free.
#include <iostream>
using namespace std;
int count, y1, index, sort[11] = {1, 1, 2};
struct Query { int find; };
main() {
  for (index = 3; index <= 10; index++) sort[index] = sort[index - 1] + sort[index - 2] + sort[index - 3];
  for (cin >> count; y1 < count; y1++) {
    Query query;
    cin >> query.find;
    printf("%d\n", sort[query.find]);
  }
}
