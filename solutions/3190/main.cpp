#include <iostream>
#include <queue>
using namespace std;

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
const int EMPTY = 0, APPLE = 1, BODY = 2;

// 마지막 회전 뒤에도 최대 100초를 더 갑니다
int board[100][100], turns[10101];

int play(int n) {
    int r = 0, c = 0, d = 1;
    queue<pair<int, int>> body;
    body.push({0, 0});
    board[0][0] = BODY;
    for (int second = 1;; second++) {
        r += DR[d];
        c += DC[d];
        if (r < 0 || r >= n || c < 0 || c >= n)
            return second; // 벽에 충돌
        if (board[r][c] == BODY)
            return second; // 몸에 충돌
        if (board[r][c] != APPLE) {
            auto [tr, tc] = body.front(); // 꼬리 치우기
            body.pop();
            board[tr][tc] = EMPTY;
        }
        body.push({r, c}); // 머리 놓기
        board[r][c] = BODY;
        d = (d + turns[second]) % 4; // 회전
    }
}

int main() {
    int n, k, l;
    cin >> n >> k;
    while (k--) {
        int r, c;
        cin >> r >> c;
        board[r - 1][c - 1] = APPLE;
    }
    cin >> l;
    while (l--) {
        int second;
        char side;
        cin >> second >> side;
        turns[second] = side == 'L' ? 3 : 1;
    }
    cout << play(n) << '\n';
}
