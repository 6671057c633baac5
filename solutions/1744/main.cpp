#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

// 앞에서부터 둘씩 곱하고, 남은 하나는 그대로 더합니다
int inPairs(const vector<int>& values) {
    int n = values.size(), total = 0;
    for (int i = 0; i + 1 < n; i += 2)
        total += values[i] * values[i + 1];
    if (n % 2 == 1) total += values.back();
    return total;
}

int largestSum(vector<int>& values) {
    sort(values.begin(), values.end());
    vector<int> low, high;
    int ones = 0;
    for (int x : values) {
        if (x <= 0) low.push_back(x);
        else if (x >= 2) high.push_back(x);
        else ones++;
    }
    reverse(high.begin(), high.end());
    return inPairs(low) + ones + inPairs(high);
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> values(n);
    for (int& x : values) scanf("%d", &x);
    printf("%d\n", largestSum(values));
}
