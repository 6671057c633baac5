#include <bits/stdc++.h>
bool link[1001][1001];  // fault:
int main() {}
