#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

// 간격이 gap 이상이 되게 왼쪽부터 놓은 공유기의 수
int placed(const vector<int>& houses, int gap) {
    int count = 1, last = houses[0];
    for (int house : houses)
        if (house - last >= gap) {
            count++;
            last = house;
        }
    return count;
}

int widestGap(int need, vector<int>& houses) {
    sort(houses.begin(), houses.end());
    // lo는 가능, hi는 불가능
    int lo = 1, hi = houses.back() - houses[0] + 1;
    while (lo + 1 < hi) {
        int mid = (lo + hi) / 2;
        if (placed(houses, mid) >= need)
            lo = mid;
        else
            hi = mid;
    }
    return lo;
}

int main() {
    int n, need;
    scanf("%d %d", &n, &need);
    vector<int> houses(n);
    for (int& house : houses) scanf("%d", &house);
    printf("%d\n", widestGap(need, houses));
}
