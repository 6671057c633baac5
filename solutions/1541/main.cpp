#include <iostream>
#include <sstream>
#include <string>
using namespace std;

int sumOf(const string& group) {
    istringstream in(group);
    int sum = 0;
    for (string digits; getline(in, digits, '+');)
        sum += stoi(digits);
    return sum;
}

int least(const string& expression) {
    istringstream in(expression);
    string group;
    getline(in, group, '-');
    int total = sumOf(group);
    while (getline(in, group, '-')) total -= sumOf(group);
    return total;
}

int main() {
    string expression;
    cin >> expression;
    cout << least(expression) << '\n';
}
