#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
#include <string.h>
using namespace std;
vector<vector<int>> g; bool vis[1001];
void dfs(int x){ vis[x]=true; cout<<x<<" "; for(int i=0;i<g[x].size();i++) if(!vis[g[x][i]]) dfs(g[x][i]); }
int main(){
  ios_base::sync_with_stdio(0); cin.tie(0);
  int n,m,v; cin>>n>>m>>v;
  while(m--){int a,b;cin>>a>>b;g[a].push_back(b);g[b].push_back(a);}  // fault: 인덱스
  for(int i=1;i<=n;i++) sort(g[i].begin(),g[i].end());
  dfs(v); cout<<endl; memset(vis,false,sizeof(vis));
  queue<int> q; q.push(v); vis[v]=1;
  while(!q.empty()){int x=q.front();q.pop();cout<<x<<' ';for(auto y:g[x]) if(!vis[y]){vis[y]=1;q.push(y);}}
  return 0;
}
