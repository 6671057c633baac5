#include <cstdio>

int paper[128][128];
int pieces[2];  // 흰색, 파란색

bool isUniform(int top, int left, int size) {
    for (int r = top; r < top + size; r++)
        for (int c = left; c < left + size; c++)
            if (paper[r][c] != paper[top][left])
                return false;
    return true;
}

// 맡은 영역에서 나오는 조각을 모두 셉니다.
void f(int a, int b, int n) {
    if (isUniform(a, b, n)) {
        // 한 색이면 조각 하나
        pieces[paper[a][b]]++;
        return;
    }
    int half = n / 2;
    f(a, b, half); // 왼쪽 위
    f(a + half, b, half); // 왼쪽 아래
    f(a, b + half, half); // 오른쪽 위
    f(a + half, b + half, half); // 오른쪽 아래
}

int main() {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &paper[r][c]);
    f(0, 0, n);
    printf("%d\n%d\n", pieces[0], pieces[1]);
}
