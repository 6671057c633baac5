package main

import "fmt"

var children [50][]int

func countLeaves(u, removed int) int {
	if u == removed {
		return 0
	}
	leaves := 0
	for _, v := range children[u] {
		leaves += countLeaves(v, removed)
	}
	// 남은 자식이 없으면 u가 리프입니다
	return max(leaves, 1)
}

func main() {
	var n, root, removed int
	fmt.Scan(&n)
	for v := range n {
		var parent int
		fmt.Scan(&parent)
		if parent == -1 {
			root = v
		} else {
			children[parent] = append(children[parent], v)
		}
	}
	fmt.Scan(&removed)
	fmt.Println(countLeaves(root, removed))
}
