// Sorts all the piles before each merge.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> piles(n);
    for (int& pile : piles) scanf("%d", &pile);
    long long cost = 0;
    for (; n > 1; n--) {
        sort(piles.rend() - n, piles.rend());
        piles[n - 2] += piles[n - 1];
        cost += piles[n - 2];
    }
    printf("%lld\n", cost);
}
