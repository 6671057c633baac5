// Places all the queens before it looks at the diagonals.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int n, column[14];

bool isSafe() {
    for (int r = 1; r < n; r++)
        for (int above = 0; above < r; above++)
            if (abs(column[r] - column[above]) == r - above) return false;
    return true;
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++) column[r] = r;
    int ways = 0;
    do ways += isSafe();
    while (std::next_permutation(column, column + n));
    printf("%d\n", ways);
}
