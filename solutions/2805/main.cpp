#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long wood(const vector<int>& trees, int cut) {
    long long total = 0;
    for (int h : trees) total += max(h - cut, 0);
    return total;
}

int highestCut(int need, const vector<int>& trees) {
    // lo는 충분, hi는 부족
    int lo = 0;
    int hi = *max_element(trees.begin(), trees.end());
    while (lo + 1 < hi) {
        int mid = (lo + hi) / 2;  // 가운데 보기
        if (wood(trees, mid) >= need)
            lo = mid;  // mid까지는 충분
        else
            hi = mid;  // mid부터는 부족
    }
    return lo;  // 충분한 마지막 높이
}

int main() {
    ios::sync_with_stdio(false);
    int n, need;
    cin >> n >> need;
    vector<int> trees(n);
    for (int& h : trees) cin >> h;
    cout << highestCut(need, trees) << '\n';
}
