#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int lowerBound(const vector<int>& a, int x) {
    int lo = -1, hi = a.size();  // 양 끝은 배열 밖
    while (lo + 1 < hi) {
        int mid = (lo + hi) / 2;  // 가운데 보기
        if (a[mid] < x)
            lo = mid;  // mid까지는 x 미만
        else
            hi = mid;  // mid부터는 x 이상
    }
    return hi;  // x 이상인 첫 자리
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    sort(a.begin(), a.end());
    cin >> m;
    while (m--) {
        int x;
        cin >> x;
        int i = lowerBound(a, x);
        cout << (i < n && a[i] == x) << '\n';
    }
}
