// Looks left from each tower, one tower at a time.
#include <cstdio>
#include <vector>

int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> height(n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &height[i]);
        int j = i - 1;
        while (j >= 0 && height[j] < height[i]) j--;
        printf("%d ", j + 1);
    }
}
