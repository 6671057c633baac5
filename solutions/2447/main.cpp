#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> stars(int n) {
    if (n == 1) return {"*"};
    vector<string> small = stars(n / 3), rows;
    string blank(n / 3, ' ');
    for (int band = 0; band < 3; band++) {
        for (const string& row : small) {
            const string& centre = band == 1 ? blank : row;
            rows.push_back(row + centre + row);
        }
    }
    return rows;
}

int main() {
    int n;
    cin >> n;
    for (const string& row : stars(n)) cout << row << '\n';
}
