#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;
using Long = long long;
// (긴급도, -접수 번호)의 최대 힙
using Heap = priority_queue<pair<Long, int>>;

Heap heaps[20001], leaders;
Long bonus[20001], base[100001];
int bench[20001];   // 작업대가 가리키는 더미
int pileOf[100001]; // 없는 물건의 더미는 0

Long urgency(int item) {
    if (item < 0 || pileOf[item] == 0) return -1;
    return base[item] + bonus[pileOf[item]];
}

void put(int item, Long value, int pile) {
    pileOf[item] = pile;
    base[item] = value - bonus[pile];
    heaps[pile].push({base[item], -item});
}

// 낡은 기록을 버리고 맨 위의 물건을 돌려줍니다
int first(Heap& heap, Long extra) {
    for (; !heap.empty(); heap.pop()) {
        int item = -heap.top().second;
        if (urgency(item) == heap.top().first + extra)
            return item;
    }
    return -1;
}

void announce(int pile) {
    int item = first(heaps[pile], bonus[pile]);
    if (item > 0) leaders.push({urgency(item), -item});
}

int removeItem(int item) {
    if (urgency(item) > 0) {
        int pile = pileOf[item];
        pileOf[item] = 0;
        announce(pile);
    }
    return item;
}

void moveAll(int a, int b) {
    if (heaps[bench[a]].size() > heaps[bench[b]].size())
        swap(bench[a], bench[b]);
    Heap& small = heaps[bench[a]];
    for (; !small.empty(); small.pop()) {
        int item = -small.top().second;
        if (pileOf[item]) put(item, urgency(item), bench[b]);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m, q, items = 0;
    cin >> m >> q;
    for (int a = 1; a <= m; a++) bench[a] = a;
    while (q--) {
        string name;
        int a = 0, b = 0;
        cin >> name;
        if (name != "urgent") cin >> a;
        if (name == "new") {
            cin >> b;
            put(++items, b, bench[a]);
            announce(bench[a]);
        } else if (name == "raise") {
            cin >> b;
            bonus[bench[a]] += b;
            announce(bench[a]);
        } else if (name == "move") {
            cin >> b;
            if (a != b) moveAll(a, b);
        } else if (name == "cancel") {
            removeItem(a);
        } else if (name == "ask") {
            cout << urgency(a) << '\n';
        } else if (name == "call") {
            int pile = bench[a];
            int item = first(heaps[pile], bonus[pile]);
            cout << removeItem(item) << '\n';
        } else {
            cout << removeItem(first(leaders, 0)) << '\n';
        }
    }
}
