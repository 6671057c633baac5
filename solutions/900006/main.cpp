#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
using namespace std;

const int WAITING = 0, GONE = -1;
struct Ship { int length, at; };
Ship arrived[100000];
unordered_map<string, Ship*> ships;
queue<Ship*> line;
unordered_map<int, int> endOf, startOf;
priority_queue<pair<int, int>> heap; // (길이, -시작)

// 빈 구간은 start부터 end 바로 앞까지입니다
void addGap(int start, int end) {
    if (start == end) return;
    endOf[start] = end;
    startOf[end] = start;
    heap.push({end - start, -start});
}

void removeGap(int start, int end) {
    endOf.erase(start);
    startOf.erase(end);
}

// 양옆의 빈 구간을 지우고 배의 자리와 합친 범위
pair<int, int> takeAround(Ship* ship) {
    int left = ship->at, right = left + ship->length;
    int start = startOf.count(left) ? startOf[left] : left;
    int end = endOf.count(right) ? endOf[right] : right;
    if (start < left) removeGap(start, left);
    if (right < end) removeGap(right, end);
    return {start, end};
}

pair<int, int> longest() {
    // 이미 없어진 구간은 버립니다
    for (; !heap.empty(); heap.pop()) {
        int start = -heap.top().second;
        int end = start + heap.top().first;
        if (endOf.count(start) && endOf[start] == end)
            return {start, end};
    }
    return {0, 0};
}

void assign() {
    for (; !line.empty(); line.pop()) {
        Ship* ship = line.front();
        if (ship->at == GONE) continue;
        auto [start, end] = longest();
        int spare = end - start - ship->length;
        if (spare < 0) return;
        removeGap(start, end);
        ship->at = start + spare / 2;
        addGap(start, ship->at);
        addGap(ship->at + ship->length, end);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int size, q;
    cin >> size >> q;
    addGap(1, size + 1);
    for (int i = 0; i < q; i++) {
        string command, name;
        cin >> command;
        if (command != "gap") cin >> name;
        Ship*& ship = ships[name]; // 없으면 nullptr
        if (command == "gap") {
            auto [start, end] = longest();
            cout << end - start << '\n';
        } else if (command == "where") {
            cout << (ship ? ship->at : GONE) << '\n';
        } else if (command == "arrive") {
            cin >> arrived[i].length;
            if (!ship) {
                ship = &arrived[i];
                line.push(ship);
            }
        } else if (command == "leave" && ship) {
            if (ship->at != WAITING) {
                auto [start, end] = takeAround(ship);
                addGap(start, end);
            }
            ship->at = GONE;
            ship = nullptr;
        } else if (ship && ship->at > 0) { // shift
            auto [start, end] = takeAround(ship);
            ship->at = start;
            addGap(start + ship->length, end);
        }
        assign();
    }
}
