// Sorts all the values before it takes one out.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int main() {
    int n, x;
    scanf("%d", &n);
    vector<pair<int, int>> held;
    while (n--) {
        scanf("%d", &x);
        if (x != 0) {
            held.push_back({abs(x), x});
        } else if (held.empty()) {
            puts("0");
        } else {
            sort(held.rbegin(), held.rend());
            printf("%d\n", held.back().second);
            held.pop_back();
        }
    }
}
