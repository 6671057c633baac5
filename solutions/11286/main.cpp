#include <cstdio>
#include <cstdlib>
#include <functional>
#include <queue>
#include <vector>
using namespace std;
using Pair = pair<int, int>;

vector<int> run(const vector<int>& commands) {
    priority_queue<Pair, vector<Pair>, greater<>> heap;
    vector<int> popped;
    for (int x : commands) {
        if (x != 0) {
            // 절댓값이 같으면 음수가 먼저 나옵니다
            heap.push({abs(x), x});
        } else if (!heap.empty()) {
            popped.push_back(heap.top().second);
            heap.pop();
        } else {
            popped.push_back(0);
        }
    }
    return popped;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> commands(n);
    for (int& x : commands) scanf("%d", &x);
    for (int x : run(commands)) printf("%d\n", x);
}
