#include <cstdio>
#include <utility>
using namespace std;

int h[100000], n;

void push(int x) {
    int i = n++;
    h[i] = x;  // 맨 끝에 넣기
    while (i > 0 && h[i] < h[(i - 1) / 2]) {
        swap(h[i], h[(i - 1) / 2]);  // 올리기
        i = (i - 1) / 2;
    }
}

int pop() {
    int least = h[0];
    h[0] = h[--n];  // 루트 꺼내기
    for (int i = 0, c = 1; c < n; i = c, c = 2 * c + 1) {
        // 더 작은 자식
        if (c + 1 < n && h[c + 1] < h[c]) c++;
        if (h[i] <= h[c]) break;
        swap(h[i], h[c]);  // 내리기
    }
    return least;
}

int main() {
    int count, pile;
    scanf("%d", &count);
    while (count--) {
        scanf("%d", &pile);
        push(pile);
    }
    long long cost = 0;
    while (n > 1) {
        int merged = pop() + pop();
        cost += merged;
        push(merged);
    }
    printf("%lld\n", cost);
}
