#include <stdio.h>
int d[11]={1,1,2};
int main(){
  for(int i=3;i<=10;i++) d[i]=d[i-1]+d[i-2]+d[i-3];
  int t=0,n=0; scanf("%d",t);  // fault: &
  while(t--){scanf("%d",n); printf("%d\n",d[n]);}
}
