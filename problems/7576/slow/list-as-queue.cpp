// Takes from the front of a list, which moves all the rest.
#include <algorithm>
#include <cstdio>
#include <vector>

int box[1000000];

int main() {
    int m, n, last = 1;
    scanf("%d %d", &m, &n);
    std::vector<int> queue;
    for (int i = 0; i < n * m; i++) {
        scanf("%d", &box[i]);
        if (box[i] == 1) queue.push_back(i);
    }
    while (!queue.empty()) {
        int at = queue.front();
        queue.erase(queue.begin());
        last = box[at];
        for (int to : {at - m, at + m, at % m > 0 ? at - 1 : -1, at % m < m - 1 ? at + 1 : -1})
            if (0 <= to && to < n * m && box[to] == 0) {
                box[to] = last + 1;
                queue.push_back(to);
            }
    }
    printf("%d\n", std::count(box, box + n * m, 0) ? -1 : last - 1);
}
