#include <array>
#include <iostream>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;
using Log = vector<array<string, 4>>;
using Fines = map<string, long long>; // 이름순입니다

const int DAYS_BEFORE[] = {0,   31,  59,  90,  120, 151,
                           181, 212, 243, 273, 304, 334};

int minutes(int days, const string& clock) {
    int hours = days * 24 + stoi(clock.substr(0, 2));
    return hours * 60 + stoi(clock.substr(3));
}

int toMinutes(const string& date, const string& clock) {
    int month = stoi(date.substr(5, 2));
    int day = stoi(date.substr(8));
    return minutes(DAYS_BEFORE[month - 1] + day - 1, clock);
}

Fines addFines(const Log& log, int allowed, int rate) {
    unordered_map<string, int> since;
    Fines fines;
    for (auto& [date, clock, part, member] : log) {
        int now = toMinutes(date, clock);
        string key = part + " " + member;
        if (!since.count(key)) {
            since[key] = now;
            continue;
        }
        long long late = now - since[key] - allowed;
        since.erase(key);
        if (late > 0) fines[member] += late * rate;
    }
    return fines;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, rate;
    string period;
    cin >> n >> period >> rate;
    int days = stoi(period.substr(0, 3));
    int allowed = minutes(days, period.substr(4));
    Log log(n);
    for (auto& line : log)
        for (string& word : line) cin >> word;
    Fines fines = addFines(log, allowed, rate);
    for (auto& [member, fine] : fines)
        cout << member << ' ' << fine << '\n';
    if (fines.empty()) cout << "-1\n";
}
