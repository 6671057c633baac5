#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int printingTurn(int m, const vector<int>& priority) {
    vector<int> highest = priority;
    sort(highest.rbegin(), highest.rend());
    int n = priority.size(), printed = 0;
    queue<int> jobs;  // 처음 자리
    for (int i = 0; i < n; i++) jobs.push(i);
    while (true) {
        int job = jobs.front();
        jobs.pop();
        if (priority[job] < highest[printed]) {
            jobs.push(job);  // 뒤로 보내기
        } else {
            printed++;  // 인쇄
            if (job == m) return printed;  // 답
        }
    }
}

int main() {
    int t, n, m;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &m);
        vector<int> priority(n);
        for (int& p : priority) scanf("%d", &p);
        printf("%d\n", printingTurn(m, priority));
    }
}
