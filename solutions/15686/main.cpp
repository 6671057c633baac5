#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

const int HOUSE = 1, SHOP = 2, INF = 1e9;
int n, m;
vector<pair<int, int>> houses, shops, kept;

int totalDistance() {
    int total = 0;
    for (auto [r, c] : houses) {
        int nearest = INF;
        for (auto [sr, sc] : kept) {
            int distance = abs(r - sr) + abs(c - sc);
            nearest = min(nearest, distance);
        }
        total += nearest;
    }
    return total;
}

int choose(int start) {
    if ((int)kept.size() == m) return totalDistance();
    int best = INF;
    // 앞에서 고른 것보다 뒤에 있는 치킨집만 고릅니다
    for (int i = start; i < (int)shops.size(); i++) {
        kept.push_back(shops[i]);
        best = min(best, choose(i + 1));
        kept.pop_back();
    }
    return best;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int cell;
            scanf("%d", &cell);
            if (cell == HOUSE) houses.push_back({r, c});
            if (cell == SHOP) shops.push_back({r, c});
        }
    printf("%d\n", choose(0));
}
