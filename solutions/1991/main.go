package main

import "fmt"

var left, right = map[string]string{}, map[string]string{}
var preorder, inorder, postorder string

func walk(node string) {
	if node == "." {
		return
	}
	preorder += node // 전위
	walk(left[node])
	inorder += node // 중위
	walk(right[node])
	postorder += node // 후위
}

func main() {
	var n int
	fmt.Scan(&n)
	for range n {
		var node, first, second string
		fmt.Scan(&node, &first, &second)
		left[node], right[node] = first, second
	}
	walk("A")
	fmt.Println(preorder)
	fmt.Println(inorder)
	fmt.Println(postorder)
}
