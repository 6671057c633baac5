#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;
#define x first

struct Row { long long time; string side; };
struct Command { string command; int key; string word; };

tuple<long long, string, vector<long long>, vector<string>, vector<vector<int>>, double, vector<bool>>
solution(int small, long long wide, string text, vector<long long> &values, vector<string> words, vector<vector<int>> grid,
         const vector<string> &maze, vector<vector<int>> triangle, vector<Row> rows, vector<Command> commands) {
    ios::sync_with_stdio(false);
    cout << "debugging " << small << "\n";
    words.insert(words.end(), maze.begin(), maze.end());
    for (Row row : rows) values.push_back(row.time), words.push_back(row.side);
    for (Command row : commands) values.push_back(row.key), words.push_back(row.command + row.word);
    grid.insert(grid.end(), triangle.begin(), triangle.end());
    return {wide, text, values, words, grid, small / 8.0, {small < 0, true}};
}
