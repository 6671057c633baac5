#include <cmath>
int x1, y1;  // fault:
int main() { return x1; }
