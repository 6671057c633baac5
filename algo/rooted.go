package algo

import (
	"errors"
	"fmt"
	"slices"
)

// Traversals returns the names of a binary tree's nodes in pre-order, in-order and
// post-order. Each row is a node and its left and right child, with "." for none.
// The root is "A". The complexity is O(n).
func Traversals(rows [][3]string) (pre, in, post string, err error) {
	unvisited := map[string][3]string{}
	for _, row := range rows {
		unvisited[row[0]] = row
	}
	var orders [3][]byte
	visited := 0
	var visit func(name string) bool
	visit = func(name string) bool {
		row, found := unvisited[name]
		if name == "." || !found {
			return name == "."
		}
		delete(unvisited, name)
		visited++
		for i := range orders {
			if orders[i] = append(orders[i], name...); i < 2 && !visit(row[i+1]) {
				return false
			}
		}
		return true
	}
	if !visit("A") || visited < len(rows) {
		return "", "", "", errors.New("algo: the rows are no tree, want one with the root A")
	}
	return string(orders[0]), string(orders[1]), string(orders[2]), nil
}

// LeavesAfterRemoval returns how many nodes have no child once a node and all below
// it are gone. Nodes count from 0, and the root's parent is -1. The complexity is O(n).
func LeavesAfterRemoval(parents []int, removed int) (leaves int, err error) {
	if err := inRange("the removed node", removed, 0, len(parents)-1); err != nil {
		return 0, err
	}
	order, err := parentsFirst(parents)
	if err != nil {
		return 0, err
	}
	isGone, hasChild := make([]bool, len(parents)), make([]bool, len(parents))
	for _, node := range order {
		parent := parents[node]
		if isGone[node] = node == removed || parent >= 0 && isGone[parent]; isGone[node] {
			continue
		}
		if leaves++; parent >= 0 && !hasChild[parent] {
			leaves, hasChild[parent] = leaves-1, true
		}
	}
	return leaves, nil
}

// TreeDiameter returns the greatest weight of a path in a tree on the nodes 1 to n.
// Each of the n-1 edges is a parent, its child and a weight from 0 to 10^9. The
// complexity is O(n).
func TreeDiameter(edges [][3]int) (diameter int, err error) {
	n := len(edges) + 1
	parents, weights := slices.Repeat([]int{-1}, n), make([]int, n)
	for _, e := range edges {
		if err := checkWeightedEdge(n, e, 0); err != nil {
			return 0, err
		}
		parents[e[1]-1], weights[e[1]-1] = e[0]-1, e[2]
	}
	order, err := parentsFirst(parents)
	if err != nil {
		return 0, err
	}
	down := make([]int, n)
	for _, node := range slices.Backward(order[1:]) {
		parent, branch := parents[node], down[node]+weights[node]
		diameter, down[parent] = max(diameter, down[parent]+branch), max(down[parent], branch)
	}
	return diameter, nil
}

// parentsFirst lists the nodes so that each comes after its parent.
func parentsFirst(parents []int) ([]int, error) {
	var order []int
	children := make([][]int, len(parents))
	for node, parent := range parents {
		if err := inRange("a parent", parent, -1, len(parents)-1); err != nil {
			return nil, err
		}
		if parent < 0 {
			order = append(order, node)
		} else {
			children[parent] = append(children[parent], node)
		}
	}
	if len(order) != 1 {
		return nil, fmt.Errorf("algo: %d nodes have no parent, want one", len(order))
	}
	for i := 0; i < len(order); i++ {
		order = append(order, children[order[i]]...)
	}
	if len(order) < len(parents) {
		return nil, errors.New("algo: the parents form a cycle, want a tree")
	}
	return order, nil
}
