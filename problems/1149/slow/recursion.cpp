// Tries every painting.
#include <algorithm>
#include <cstdio>

int n, costs[1000][3];

int paint(int house, int previous) {
    if (house == n) return 0;
    int best = 1 << 30;
    for (int colour = 0; colour < 3; colour++)
        if (colour != previous) best = std::min(best, costs[house][colour] + paint(house + 1, colour));
    return best;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int& cost : costs[i]) scanf("%d", &cost);
    printf("%d\n", paint(0, -1));
}
