#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int climb(const vector<int>& scores) {
    int n = scores.size();
    vector<int> first(n + 1), second(n + 1);
    first[1] = scores[0]; // 초기값
    for (int i = 2; i <= n; i++) {
        int score = scores[i - 1];
        // 한 계단을 건너뛰고 밟기
        first[i] = max(first[i - 2], second[i - 2]) + score;
        // 바로 아래 계단에 이어서 밟기
        second[i] = first[i - 1] + score;
    }
    return max(first[n], second[n]); // 답
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> scores(n);
    for (int& score : scores) scanf("%d", &score);
    printf("%d\n", climb(scores));
}
