#include <bits/stdc++.h>
using namespace std;

int n, m, best = 1e9;
vector<pair<int, int>> houses, shops, kept;

void choose(int used) {
    if ((int)kept.size() == m) {
        int total = 0;
        for (auto [r, c] : houses) {
            int nearest = 1e9;
            for (auto [y, x] : kept) nearest = min(nearest, abs(r - y) + abs(c - x));
            total += nearest;
        }
        best = min(best, total);
        return;
    }
    for (size_t i = 0; i < shops.size(); i++)
        if (!(used >> i & 1)) kept.push_back(shops[i]), choose(used | 1 << i), kept.pop_back();
}

int main() {
    cin >> n >> m;
    for (int i = 0, cell; i < n * n && cin >> cell; i++)
        if (cell) (cell == 1 ? houses : shops).push_back({i / n, i % n});
    choose(0);
    cout << best << '\n';
}
