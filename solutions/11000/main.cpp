#include <algorithm>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

int fewestRooms(vector<pair<int, int>>& classes) {
    // 시작이 이른 순
    sort(classes.begin(), classes.end());
    // 강의실마다 비는 시각
    priority_queue<int, vector<int>, greater<>> ends;
    for (auto [start, end] : classes) {
        // 루트만 확인
        if (!ends.empty() && ends.top() <= start)
            ends.pop();
        ends.push(end);  // 배정
    }
    return ends.size();  // 답
}

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> classes(n);
    for (auto& [start, end] : classes)
        scanf("%d %d", &start, &end);
    printf("%d\n", fewestRooms(classes));
}
