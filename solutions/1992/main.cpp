#include <cstdio>

char image[64][65];  // 문자열 끝의 '\0'까지 65칸

bool isUniform(int top, int left, int size) {
    for (int r = top; r < top + size; r++)
        for (int c = left; c < left + size; c++)
            if (image[r][c] != image[top][left])
                return false;
    return true;
}

// 왼쪽 위, 오른쪽 위, 왼쪽 아래, 오른쪽 아래 순입니다.
void compress(int top, int left, int size) {
    if (isUniform(top, left, size)) {
        putchar(image[top][left]);
        return;
    }
    int half = size / 2;
    putchar('(');
    compress(top, left, half);
    compress(top, left + half, half);
    compress(top + half, left, half);
    compress(top + half, left + half, half);
    putchar(')');
}

int main() {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++) scanf("%64s", image[r]);
    compress(0, 0, n);
    putchar('\n');
}
