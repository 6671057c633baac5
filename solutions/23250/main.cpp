#include <cstdio>

// 원판 n개를 옮기는 과정의 k번째 이동을 출력합니다.
void find(int n, long long k, int from, int via, int to) {
    // 가장 큰 원판의 차례. 1 << 59는 오버플로입니다.
    long long middle = 1LL << (n - 1);
    if (k < middle) {
        find(n - 1, k, from, to, via);
    } else if (k > middle) {
        find(n - 1, k - middle, via, from, to);
    } else {
        printf("%d %d\n", from, to);
    }
}

int main() {
    int n;
    long long k;
    scanf("%d %lld", &n, &k);
    find(n, k, 1, 2, 3);
}
