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

// (top, left)에서 시작하는 정사각형의 조각을 셉니다.
void cut(int top, int left, int size) {
    if (isUniform(top, left, size)) {
        pieces[paper[top][left]]++;
        return;
    }
    int half = size / 2;
    cut(top, left, half);
    cut(top, left + half, half);
    cut(top + half, left, half);
    cut(top + half, left + half, half);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &paper[r][c]);
    cut(0, 0, n);
    printf("%d\n%d\n", pieces[0], pieces[1]);
}
