#include <stdio.h>
char line[1002];
int main() {
  gets(line);  // fault:
}
