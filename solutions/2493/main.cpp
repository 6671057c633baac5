#include <iostream>
#include <vector>
using namespace std;

vector<int> receivers(const vector<int>& height) {
    int n = height.size();
    vector<int> answer(n);
    vector<int> stack;  // 가려지지 않은 탑
    for (int i = 0; i < n; i++) {
        int h = height[i];
        while (!stack.empty() && height[stack.back()] < h)
            stack.pop_back();  // 가려진 탑 꺼내기
        if (!stack.empty())  // 맨 위가 답
            answer[i] = stack.back() + 1;
        stack.push_back(i);  // 넣기
    }
    return answer;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> height(n);
    for (int& h : height) cin >> h;
    for (int tower : receivers(height))
        cout << tower << ' ';
    cout << '\n';
}
