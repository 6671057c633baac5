#include <cstdio>
#include <vector>
using namespace std;

int n, m;
vector<int> picked;
bool used[9];

void pick() {
    // 다 골랐으면 출력합니다
    if ((int)picked.size() == m) {
        for (int number : picked) printf("%d ", number);
        printf("\n");
        return;
    }
    for (int number = 1; number <= n; number++) {
        if (used[number]) continue;
        // 고릅니다
        used[number] = true;
        picked.push_back(number);
        // 나머지를 맡깁니다
        pick();
        // 되돌립니다
        picked.pop_back();
        used[number] = false;
    }
}

int main() {
    scanf("%d %d", &n, &m);
    pick();
}
