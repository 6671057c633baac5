#include <cstdio>

signed char paper[2187][2187];
int pieces[3];  // -1, 0, 1

// 수가 478만 개라서 scanf 대신 한 글자씩 읽습니다.
int readCell() {
    int ch = getchar();
    while (ch != EOF && ch <= ' ') ch = getchar();
    return ch == '-' ? -(getchar() - '0') : ch - '0';
}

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
        pieces[paper[top][left] + 1]++;
        return;
    }
    int third = size / 3;
    for (int r = top; r < top + size; r += third)
        for (int c = left; c < left + size; c += third)
            cut(r, c, third);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            paper[r][c] = readCell();
    cut(0, 0, n);
    for (int count : pieces) printf("%d\n", count);
}
