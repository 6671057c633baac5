#include <cstdio>
#include <string>
using namespace std;

int leftOf[128], rightOf[128];
string preorder, inorder, postorder;

void walk(int node) {
    if (node == '.') return;
    preorder += node; // 전위
    walk(leftOf[node]);
    inorder += node; // 중위
    walk(rightOf[node]);
    postorder += node; // 후위
}

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        char node, first, second;
        scanf(" %c %c %c", &node, &first, &second);
        leftOf[int(node)] = first;
        rightOf[int(node)] = second;
    }
    walk('A');
    puts(preorder.c_str());
    puts(inorder.c_str());
    puts(postorder.c_str());
}
