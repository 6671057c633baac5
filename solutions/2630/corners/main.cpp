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
void function(int startX, int startY,
        int endX, int endY) {
    if (isUniform(startX, startY, endX - startX)) {
        // 한 색이면 조각 하나
        pieces[paper[startX][startY]]++;
        return;
    }
    int length = (endX - startX) / 2;
    int midX = startX + length;
    int midY = startY + length;
    // 왼쪽 위
    function(startX, startY, midX, midY);
    // 오른쪽 위
    function(startX, midY, midX, endY);
    // 왼쪽 아래
    function(midX, startY, endX, midY);
    // 오른쪽 아래
    function(midX, midY, endX, endY);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &paper[r][c]);
    function(0, 0, n, n);
    printf("%d\n%d\n", pieces[0], pieces[1]);
}
