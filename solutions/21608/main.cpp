#include <cstdio>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
const int POINTS[] = {0, 1, 10, 100, 1000};
int n, seats[20][20];
vector<int> likes[401];

int countNear(int r, int c, const vector<int>& wanted) {
    int count = 0;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n)
            continue;
        for (int value : wanted)
            if (seats[nr][nc] == value) count++;
    }
    return count;
}

void sit(int pupil) {
    // 점수가 0인 자리도 고를 수 있어야 합니다
    int best = -1, bestR = 0, bestC = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (seats[r][c] != 0) continue;
            int liked = countNear(r, c, likes[pupil]);
            int merit = 5 * liked + countNear(r, c, {0});
            if (merit > best) {
                best = merit;
                bestR = r;
                bestC = c;
            }
        }
    seats[bestR][bestC] = pupil;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        int pupil;
        scanf("%d", &pupil);
        likes[pupil].resize(4);
        for (int& other : likes[pupil]) scanf("%d", &other);
        sit(pupil);
    }
    int total = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int liked = countNear(r, c, likes[seats[r][c]]);
            total += POINTS[liked];
        }
    printf("%d\n", total);
}
