// Recursion that remembers no answer.
#include <algorithm>
#include <cstdio>

char first[1001], second[1001];

int longest(const char* a, const char* b) {
    if (!*a || !*b) return 0;
    if (*a == *b) return 1 + longest(a + 1, b + 1);
    return std::max(longest(a + 1, b), longest(a, b + 1));
}

int main() {
    scanf("%s %s", first, second);
    printf("%d\n", longest(first, second));
}
