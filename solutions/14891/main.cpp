#include <iostream>
#include <string>
using namespace std;

const int RIGHT = 2, LEFT = 6;
string gears[4];

void turn(int first, int way) {
    // 돌리기 전에 네 바퀴의 방향부터 정합니다
    int ways[4] = {};
    ways[first] = way;
    for (int i = first; i < 3; i++)
        if (gears[i][RIGHT] != gears[i + 1][LEFT])
            ways[i + 1] = -ways[i];
    for (int i = first; i > 0; i--)
        if (gears[i][LEFT] != gears[i - 1][RIGHT])
            ways[i - 1] = -ways[i];
    for (int i = 0; i < 4; i++) {
        int top = (8 - ways[i]) % 8;
        string old = gears[i];
        gears[i] = old.substr(top) + old.substr(0, top);
    }
}

int main() {
    for (string& gear : gears) cin >> gear;
    int k, score = 0;
    cin >> k;
    while (k--) {
        int number, way;
        cin >> number >> way;
        turn(number - 1, way);
    }
    for (int i = 0; i < 4; i++)
        score += (gears[i][0] - '0') << i;
    cout << score << '\n';
}
