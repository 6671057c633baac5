// Looks at every item for each command on a bench.
#include <iostream>
#include <string>
using namespace std;

int bench[100001]; // 0 for an item that is not waiting
long long urgency[100001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m, q, items = 0;
    cin >> m >> q;
    while (q--) {
        string name;
        int a = 0, b = 0;
        cin >> name;
        if (name != "urgent") cin >> a;
        if (name == "new" || name == "raise" || name == "move") cin >> b;
        if (name == "new") {
            bench[++items] = a;
            urgency[items] = b;
        } else if (name == "raise") {
            for (int i = 1; i <= items; i++)
                if (bench[i] == a) urgency[i] += b;
        } else if (name == "move") {
            for (int i = 1; i <= items; i++)
                if (bench[i] == a) bench[i] = b;
        } else if (name == "cancel") {
            bench[a] = 0;
        } else if (name == "ask") {
            cout << (bench[a] ? urgency[a] : -1) << '\n';
        } else {
            int best = 0;
            for (int i = 1; i <= items; i++)
                if (bench[i] && (a == 0 || bench[i] == a) && urgency[i] > urgency[best]) best = i;
            bench[best] = 0;
            cout << (best ? best : -1) << '\n';
        }
    }
}
