#include <algorithm>
#include <climits>
#include <cstdio>
using namespace std;

int n;
int numbers[11], counts[4];
int largest = INT_MIN, smallest = INT_MAX;

int apply(int op, int a, int b) {
    if (op == 0) return a + b;
    if (op == 1) return a - b;
    if (op == 2) return a * b;
    return a / b;
}

// i번째 수 앞에 넣을 연산자를 고릅니다.
void insert(int i, int value) {
    if (i == n) {
        largest = max(largest, value);
        smallest = min(smallest, value);
        return;
    }
    for (int op = 0; op < 4; op++) {
        if (counts[op] == 0) continue;
        counts[op]--;
        insert(i + 1, apply(op, value, numbers[i]));
        counts[op]++;
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
    for (int& count : counts) scanf("%d", &count);
    insert(1, numbers[0]);
    printf("%d\n%d\n", largest, smallest);
}
