// Widens the gap by one until the routers no longer fit.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n, routers;
    scanf("%d %d", &n, &routers);
    std::vector<int> houses(n);
    for (int& house : houses) scanf("%d", &house);
    std::sort(houses.begin(), houses.end());
    for (int gap = 1;; gap++) {
        int count = 1, last = houses[0];
        for (int house : houses)
            if (house - last >= gap) count++, last = house;
        if (count < routers) return printf("%d\n", gap - 1) < 0;
    }
}
