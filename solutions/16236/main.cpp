#include <algorithm>
#include <array>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
using Place = array<int, 3>; // 거리, 행, 열

const int DR[] = {-1, 0, 0, 1};
const int DC[] = {0, -1, 1, 0};
const int SHARK = 9;
int n, sea[20][20];

Place findFish(int startR, int startC, int size) {
    bool seen[20][20] = {};
    seen[startR][startC] = true;
    queue<Place> waiting;
    waiting.push({0, startR, startC});
    vector<Place> found;
    for (; !waiting.empty(); waiting.pop()) {
        auto [dist, r, c] = waiting.front();
        if (0 < sea[r][c] && sea[r][c] < size)
            found.push_back({dist, r, c});
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                continue;
            if (!seen[nr][nc] && sea[nr][nc] <= size) {
                seen[nr][nc] = true;
                waiting.push({dist + 1, nr, nc});
            }
        }
    }
    if (found.empty()) return {-1, 0, 0};
    // 거리, 행, 열의 순서로 비교합니다
    return *min_element(found.begin(), found.end());
}

int hunt(int r, int c) {
    sea[r][c] = 0;
    int size = 2, eaten = 0, seconds = 0;
    while (true) {
        Place fish = findFish(r, c, size); // 탐색
        if (fish[0] < 0) return seconds; // 끝
        seconds += fish[0]; // 가서 먹기
        r = fish[1];
        c = fish[2];
        sea[r][c] = 0;
        if (++eaten == size) {
            size++; // 성장
            eaten = 0;
        }
    }
}

int main() {
    int start = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &sea[i / n][i % n]);
        if (sea[i / n][i % n] == SHARK) start = i;
    }
    printf("%d\n", hunt(start / n, start % n));
}
