#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool before(const string& a, const string& b) {
    if (a.size() != b.size()) return a.size() < b.size();
    return a < b;
}

void sortWords(vector<string>& words) {
    sort(words.begin(), words.end(), before);
    // 정렬하면 같은 단어끼리 붙어 있습니다
    auto last = unique(words.begin(), words.end());
    words.erase(last, words.end());
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<string> words(n);
    for (string& word : words) cin >> word;
    sortWords(words);
    for (string& word : words) cout << word << '\n';
}
