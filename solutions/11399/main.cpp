#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int leastTotal(vector<int>& times) {
    sort(times.begin(), times.end());
    int clock = 0, total = 0;
    for (int time : times) {
        clock += time;  // 이 사람이 끝나는 시각
        total += clock;
    }
    return total;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> times(n);
    for (int& time : times) scanf("%d", &time);
    printf("%d\n", leastTotal(times));
}
