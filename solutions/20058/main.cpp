#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
using Board = vector<vector<int>>;

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
int side;

bool hasIce(const Board& ice, int r, int c) {
    return 0 <= r && r < side && 0 <= c && c < side &&
           ice[r][c] > 0;
}

Board rotate(const Board& ice, int size) {
    Board turned = ice;
    for (int top = 0; top < side; top += size)
        for (int left = 0; left < side; left += size)
            for (int i = 0; i < size; i++)
                for (int j = 0; j < size; j++)
                    turned[top + j][left + size - 1 - i] =
                        ice[top + i][left + j];
    return turned;
}

Board melt(const Board& ice) {
    Board after = ice;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) {
            int icy = 0;
            for (int d = 0; d < 4; d++)
                icy += hasIce(ice, r + DR[d], c + DC[d]);
            if (icy < 3 && ice[r][c] > 0) after[r][c]--;
        }
    return after;
}

// 받은 것은 복사본이므로, 방문한 칸의 얼음을 지웁니다
int largestLump(Board ice) {
    size_t largest = 0;
    for (int i = 0; i < side * side; i++) {
        if (ice[i / side][i % side] == 0) continue;
        ice[i / side][i % side] = 0;
        vector<int> lump = {i};
        for (size_t head = 0; head < lump.size(); head++)
            for (int d = 0; d < 4; d++) {
                int r = lump[head] / side + DR[d];
                int c = lump[head] % side + DC[d];
                if (!hasIce(ice, r, c)) continue;
                ice[r][c] = 0;
                lump.push_back(r * side + c);
            }
        largest = max(largest, lump.size());
    }
    return largest;
}

int main() {
    int n, q, total = 0;
    scanf("%d %d", &n, &q);
    side = 1 << n;
    Board ice(side, vector<int>(side));
    for (auto& row : ice)
        for (int& amount : row) scanf("%d", &amount);
    while (q--) {
        int level;
        scanf("%d", &level);
        ice = melt(rotate(ice, 1 << level));
    }
    for (auto& row : ice)
        for (int amount : row) total += amount;
    printf("%d\n%d\n", total, largestLump(ice));
}
