// Visits every cell until it meets the one asked for.
#include <cstdio>
#include <cstdlib>

int r, c, visited;

void visit(int top, int left, int size) {
    if (size == 1) {
        if (top == r && left == c) {
            printf("%d\n", visited);
            exit(0);
        }
        visited++;
        return;
    }
    size /= 2;
    visit(top, left, size);
    visit(top, left + size, size);
    visit(top + size, left, size);
    visit(top + size, left + size, size);
}

int main() {
    int n;
    scanf("%d %d %d", &n, &r, &c);
    visit(0, 0, 1 << n);
}
