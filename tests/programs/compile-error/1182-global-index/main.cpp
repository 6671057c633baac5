#include <cstring>
int index;  // fault:
int main() {}
