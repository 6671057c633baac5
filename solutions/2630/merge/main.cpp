#include <cstdio>

const int MIXED = 2;
int paper[128][128];
int pieces[3];  // 흰색, 파란색, 섞임

// 맡은 영역의 색을 돌려줍니다.
int merge(int a, int b, int n) {
    if (n == 1) return paper[a][b];
    int h = n / 2;
    int got[4];
    got[0] = merge(a, b, h); // 왼쪽 위
    got[1] = merge(a, b + h, h); // 오른쪽 위
    got[2] = merge(a + h, b, h); // 왼쪽 아래
    got[3] = merge(a + h, b + h, h); // 오른쪽 아래
    if (got[0] == got[1] && got[1] == got[2]
            && got[2] == got[3])
        return got[0];
    for (int color : got)
        pieces[color]++; // 조각은 부모가 셉니다.
    return MIXED;
}

void countPieces(int n) {
    // 종이 전체에는 세어 줄 부모가 없습니다.
    pieces[merge(0, 0, n)]++;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &paper[r][c]);
    countPieces(n);
    printf("%d\n%d\n", pieces[0], pieces[1]);
}
