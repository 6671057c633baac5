// Goes over the whole box once for each day.
#include <cstdio>
#include <initializer_list>

int m, n, day[1002][1002];  // 0 is a wall, -1 is unripe, and 1 is ripe from the start

bool ripen(int today) {
    bool changed = false;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            if (day[r][c] != today) continue;
            for (int* next : {&day[r - 1][c], &day[r + 1][c], &day[r][c - 1], &day[r][c + 1]})
                if (*next < 0) *next = today + 1, changed = true;
        }
    return changed;
}

int main() {
    scanf("%d %d", &m, &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1, cell; c <= m; c++) {
            scanf("%d", &cell);
            day[r][c] = cell == 0 ? -1 : cell == 1;
        }
    int today = 1;
    while (ripen(today)) today++;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            if (day[r][c] < 0) today = 0;
    printf("%d\n", today - 1);
}
