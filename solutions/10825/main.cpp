#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Card {
    string name;
    int kor, eng, math;
};

void sortCards(vector<Card>& cards) {
    // a가 b보다 앞서야 할 때만 참입니다
    auto before = [](const Card& a, const Card& b) {
        if (a.kor != b.kor) return a.kor > b.kor;
        if (a.eng != b.eng) return a.eng < b.eng;
        if (a.math != b.math) return a.math > b.math;
        return a.name < b.name;
    };
    sort(cards.begin(), cards.end(), before);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Card> cards(n);
    for (Card& c : cards)
        cin >> c.name >> c.kor >> c.eng >> c.math;
    sortCards(cards);
    for (Card& c : cards) cout << c.name << '\n';
}
