#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
const int OUT = -1;
struct Parcel {
    int due, at, weight, to;
    int waited = 0, moves = 0, shipped = -1;
    bool stopped = false;
};
int rows, cols, ways[400];
bool turns[400];
vector<Parcel*> on; // 칸마다 놓인 상자

// 칸 (r, c)의 번호는 r * cols + c입니다
int ahead(int cell) {
    int r = cell / cols + DR[ways[cell]];
    int c = cell % cols + DC[ways[cell]];
    if (r < 0 || r >= rows || c < 0 || c >= cols)
        return OUT;
    return r * cols + c;
}

// riding은 번호 순서이므로 동점이면 먼저 본 상자가 남습니다
void findStopped(const vector<Parcel*>& riding) {
    vector<Parcel*> winner(rows * cols);
    for (Parcel* p : riding) {
        p->stopped = false;
        if (p->to == OUT) continue;
        Parcel* rival = winner[p->to];
        if (!rival || pair(p->waited, p->weight)
                > pair(rival->waited, rival->weight))
            winner[p->to] = p;
    }
    for (Parcel* p : riding) {
        if (p->to == OUT) continue;
        bool swaps = on[p->to] && on[p->to]->to == p->at;
        if (winner[p->to] == p && !swaps) continue;
        // 뒤따르던 상자도 줄줄이 멈춥니다
        for (; p && !p->stopped; p = winner[p->at])
            p->stopped = true;
    }
}

int main() {
    int n, seconds;
    cin >> rows >> cols >> n >> seconds;
    for (int cell = 0; cell < rows * cols; cell++) {
        char letter;
        cin >> letter;
        int kind = string("URDLurdl").find(letter);
        ways[cell] = kind % 4;
        turns[cell] = kind >= 4;
    }
    vector<Parcel> parcels(n);
    for (Parcel& p : parcels) {
        int r, c;
        cin >> p.due >> r >> c >> p.weight;
        p.at = (r - 1) * cols + c - 1;
    }
    on.resize(rows * cols);
    for (int now = 1; now <= seconds; now++) {
        vector<Parcel*> riding;
        for (Parcel& p : parcels) {
            if (p.shipped > 0 || p.due > now) continue;
            if (!on[p.at]) on[p.at] = &p;
            if (on[p.at] != &p) continue;
            p.to = ahead(p.at);
            riding.push_back(&p);
        }
        findStopped(riding);
        on.assign(rows * cols, nullptr);
        for (Parcel* p : riding) {
            p->waited = p->stopped ? p->waited + 1 : 0;
            if (turns[p->at] && p->waited % 3 == 0)
                ways[p->at] = (ways[p->at] + 1) % 4;
            if (!p->stopped) p->at = p->to, p->moves++;
            if (p->at == OUT) p->shipped = now;
            else on[p->at] = p;
        }
    }
    for (Parcel& p : parcels)
        cout << p.shipped << ' ' << p.moves << '\n';
}
