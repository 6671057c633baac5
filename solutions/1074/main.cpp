#include <cstdio>

int visit(int n, int r, int c) {
    if (n == 0) return 0;
    int half = 1 << (n - 1);
    // 앞선 정사각형은 들어가지 않고 칸 수만 더합니다.
    int before = 2 * (r / half) + c / half;
    int inside = visit(n - 1, r % half, c % half);
    return before * half * half + inside;
}

int main() {
    int n, r, c;
    scanf("%d %d %d", &n, &r, &c);
    printf("%d\n", visit(n, r, c));
}
