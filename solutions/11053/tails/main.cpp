#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int lis(const vector<int>& a) {
    vector<int> tails;
    for (int x : a) {
        // x 이상인 첫 자리
        auto at =
            lower_bound(tails.begin(), tails.end(), x);
        if (at == tails.end())
            tails.push_back(x);  // 길이 늘리기
        else
            *at = x;  // 끝 값 낮추기
    }
    return tails.size();
}

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    cout << lis(a) << '\n';
}
