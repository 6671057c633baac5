#include <cstring>
#include <iostream>
#include <queue>
using namespace std;
int n, m, map[101][101], dist[101][101], dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int main() {
  cin >> n >> m;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) scanf("%1d", &map[i][j]);
  memset(dist, -1, sizeof dist);
  queue<pair<int, int>> q;
  q.push(make_pair(0, 0));
  dist[0][0] = 1;
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    for (int k = 0; k < 4; k++) {
      int nx = x + dx[k], ny = y + dy[k];
      if (nx < 0 || ny < 0 || nx >= n || ny >= m || !map[nx][ny] || dist[nx][ny] != -1) continue;
      dist[nx][ny] = dist[x][y] + 1;
      q.push({nx, ny});
    }
  }
  cout << dist[n - 1][m - 1];
}
