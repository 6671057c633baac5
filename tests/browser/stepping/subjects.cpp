// The first word of the input picks a behaviour. 한글 is here because Clang counts bytes.
#include <bits/stdc++.h>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)

int dp[100001];

void knapsack(int weight, int value, int limit) {
    for (int j = weight; j <= limit; j++)
        dp[j] = max(dp[j], dp[j - weight] + value);
    cout << dp[limit] << '\n';
}

void bfs(int n) {
    vector<vector<int>> dist(n, vector<int>(n));
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 1;
    const int dr[] = {1, 0, 0}, dc[] = {0, 1, -1};
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        FOR(d, 3) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < n && nc < n && dist[nr][nc] == 0) {
                dist[nr][nc] = dist[r][c] + 1;
                q.push({nr, nc});
            }
        }
    }
    cout << dist[n - 1][n - 1] << '\n';
}

void search(int x) {
    int a[] = {1, 3, 5, 7};
    int lo = 0, hi = 3;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (a[mid] < x) lo = mid;
        else hi = mid;
    }
    cout << lo << '\n';
}

int fib(int n) {
    if (n < 2) return n;
    return fib(n - 1) + fib(n - 2);
}

void memo(int size) {
    long long known[size + 1] = {0};
    auto ways = [&](auto self, int n) -> long long {
        if (n < 2) return n;
        if (known[n]) return known[n];
        return known[n] = self(self, n - 1) + self(self, n - 2);
    };
    cout << ways(ways, size) << '\n';
}

int fall(int n) { return fall(n - 1) + 1; }

struct Point {
    int x, y;
    bool operator<(const Point &other) const { return x < other.x; }
};

template <class T> struct Sums {
    vector<T> cells;
    Sums(int n) : cells(n) {}
    void add(int i, T x) { cells[i] += x; }
};

void containers() {
    stack<int> pile;
    priority_queue<int, vector<int>, greater<int>> heap;
    set<int> seen;
    map<int, long long> ages;
    unordered_map<string, char> letters{{"a word too long to be short", 'a'}};
    list<int> chain;
    for (int x : {5, 2, 8}) {
        pile.push(x);
        heap.push(x);
        seen.insert(x);
        chain.push_front(x);
        ages[x] = x * 10;
    }
    pile.pop();
    string word = "<b>";
    long long big = 1LL << 62;
    double half = 0.5;
    Point point{1, 2};
    tuple<char, long long, bool> triple{'x', -4, true};
    vector<bool> flags{false, true};
    int *made = new int[2]{7, 9}, unset;
    Sums<int> sums(2);
    switch (point.x) {
    case 1: sums.add(1, made[0]); break;
    default: do big--; while (big > 0);
    }
    printf("%d %d\n", (int)word.size(), big > half);
}

void count(int n) {
    int total = 0;
    for (int i = 0; i < n; i++)
        total += i % 7;
    cout << total << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    string mode;
    int size;
    cin >> mode >> size;
    if (mode == "knapsack") knapsack(2, 3, size);
    else if (mode == "bfs") bfs(size);
    else if (mode == "search") search(size);
    else if (mode == "fib") cout << fib(size) << '\n';
    else if (mode == "memo") memo(size);
    else if (mode == "fall") cout << fall(size);
    else if (mode == "containers") containers();
    else if (mode == "count") count(size);
    else cout << 6 / size;
}
