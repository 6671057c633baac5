// Searches the whole text again after each explosion.
#include <iostream>
#include <string>
using namespace std;

int main() {
    string text, bomb;
    cin >> text >> bomb;
    for (size_t at; (at = text.find(bomb)) != string::npos;) text.erase(at, bomb.size());
    cout << (text.empty() ? "FRULA" : text) << '\n';
}
