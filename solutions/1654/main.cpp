#include <iostream>
#include <vector>
using namespace std;

int longestPiece(int need, const vector<int>& cables) {
    // lo는 충분, hi는 부족. hi는 int에 담기지 않습니다.
    long long lo = 1, hi = 1LL << 31;
    while (lo + 1 < hi) {
        long long mid = (lo + hi) / 2, pieces = 0;
        for (int cable : cables) pieces += cable / mid;
        if (pieces >= need)
            lo = mid;
        else
            hi = mid;
    }
    return lo;
}

int main() {
    ios::sync_with_stdio(false);
    int k, need;
    cin >> k >> need;
    vector<int> cables(k);
    for (int& cable : cables) cin >> cable;
    cout << longestPiece(need, cables) << '\n';
}
