#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

void compress(vector<int>& values) {
    vector<int> ordered = values;
    auto first = ordered.begin();
    sort(first, ordered.end());
    auto last = unique(first, ordered.end());
    // 인덱스가 곧 더 작은 값의 개수입니다
    for (int& value : values)
        value = lower_bound(first, last, value) - first;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> values(n);
    for (int& value : values) cin >> value;
    compress(values);
    for (int value : values) cout << value << ' ';
    cout << '\n';
}
