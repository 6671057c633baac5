left, right = {}, {}
preorder, inorder, postorder = [], [], []


def walk(node):
    if node == ".":
        return
    preorder.append(node)  # 전위
    walk(left[node])
    inorder.append(node)  # 중위
    walk(right[node])
    postorder.append(node)  # 후위


for _ in range(int(input())):
    node, first, second = input().split()
    left[node], right[node] = first, second
walk("A")
for order in (preorder, inorder, postorder):
    print("".join(order))
