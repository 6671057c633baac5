// Sorts by comparing every pair of pupils.
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, kor, eng, math;
    cin >> n;
    vector<tuple<int, int, int, string>> cards;
    for (string name; cin >> name >> kor >> eng >> math;) cards.emplace_back(-kor, eng, -math, name);
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++)
            if (cards[j] < cards[i]) swap(cards[i], cards[j]);
        cout << get<3>(cards[i]) << '\n';
    }
}
