// Removes each wall in turn, and searches the maze again.
#include <cstdio>
#include <vector>

int n, m;
char maze[1000][1001];

int search() {
    std::vector<int> dist(n * m), queue = {0};
    dist[0] = 1;
    for (size_t head = 0; head < queue.size(); head++) {
        int at = queue[head];
        for (int d = 0; d < 4; d++) {
            int r = at / m + (d == 0) - (d == 1), c = at % m + (d == 2) - (d == 3);
            if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '1' || dist[r * m + c]) continue;
            dist[r * m + c] = dist[at] + 1;
            queue.push_back(r * m + c);
        }
    }
    return dist.back();
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%1000s", maze[r]);
    int best = search();
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (maze[r][c] == '0') continue;
            maze[r][c] = '0';
            int cells = search();
            if (cells && (!best || cells < best)) best = cells;
            maze[r][c] = '1';
        }
    printf("%d\n", best ? best : -1);
}
