#include <cstdio>
struct Node { int value; Node *next; };
int main() {
  int n, value, length = 0;
  Node head = {0, nullptr};
  for (scanf("%d", &n); n-- && scanf("%d", &value);) {
    Node *at = &head;
    while (at->next->value < value) at = at->next;  // fault: null
    if (at->next) at->next->value = value;
    else at->next = new Node{value, nullptr}, length++;
  }
  printf("%d\n", length);
}
