#include <algorithm>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

long long leastCost(vector<int>& piles) {
    // greater가 없으면 가장 큰 것부터 나옵니다
    priority_queue<int, vector<int>, greater<>> heap;
    for (int pile : piles) heap.push(pile);
    long long cost = 0;
    while (heap.size() > 1) {
        int merged = heap.top();
        heap.pop();
        merged += heap.top();
        heap.pop();
        cost += merged;
        heap.push(merged);
    }
    return cost;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> piles(n);
    for (int& pile : piles) scanf("%d", &pile);
    printf("%lld\n", leastCost(piles));
}
