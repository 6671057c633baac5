#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1};
const int DC[] = {1, 0, -1, 0};

int n;
char houses[25][26];
bool visited[25][25];

// (r, c)에서 새로 방문한 집의 수를 돌려줍니다.
int dfs(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n) return 0;
    if (houses[r][c] == '0' || visited[r][c]) return 0;
    visited[r][c] = true;
    int size = 1;
    for (int d = 0; d < 4; d++)
        size += dfs(r + DR[d], c + DC[d]);
    return size;
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++) scanf("%25s", houses[r]);
    vector<int> sizes;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int size = dfs(r, c);
            if (size > 0) sizes.push_back(size);
        }
    sort(sizes.begin(), sizes.end());
    printf("%d\n", (int)sizes.size());
    for (int size : sizes) printf("%d\n", size);
}
