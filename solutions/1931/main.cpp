#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Meeting {
    int start, end;
};

int mostMeetings(vector<Meeting>& meetings) {
    auto before = [](Meeting a, Meeting b) {
        if (a.end == b.end) return a.start < b.start;
        return a.end < b.end;
    };
    // 끝이 이른 순, 같으면 시작이 이른 순
    sort(meetings.begin(), meetings.end(), before);
    int count = 0, free = 0;
    for (auto [start, end] : meetings) {
        if (start >= free) {  // 겹치는지 확인
            count++;
            free = end;  // 고르기
        }
    }
    return count;  // 답
}

int main() {
    int n;
    scanf("%d", &n);
    vector<Meeting> meetings(n);
    for (Meeting& m : meetings)
        scanf("%d %d", &m.start, &m.end);
    printf("%d\n", mostMeetings(meetings));
}
