package p1068

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a parent never becomes a leaf": setter.WrongAt("2\n-1 0\n1\n", func(parents []int, removed int) int {
			return oldLeavesUnder(slices.Index(parents, -1), parents, removed)
		}),
		"the parent always becomes a leaf": setter.WrongAt("3\n-1 0 0\n1\n", func(parents []int, removed int) int {
			return oldLeavesUnder(slices.Index(parents, -1), parents, removed) + min(parents[removed]+1, 1)
		}),
		"the root is node 0": setter.WrongAt("2\n1 -1\n0\n", func(parents []int, removed int) int { return leavesUnder(0, parents, removed) }),
	}
}

func oldLeavesUnder(node int, parents []int, removed int) (leaves int) {
	if node == removed {
		return 0
	}
	if !slices.Contains(parents, node) {
		return 1
	}
	for child, parent := range parents {
		if parent == node {
			leaves += oldLeavesUnder(child, parents, removed)
		}
	}
	return leaves
}

func leavesUnder(node int, parents []int, removed int) (leaves int) {
	if node == removed {
		return 0
	}
	for child, parent := range parents {
		if parent == node {
			leaves += leavesUnder(child, parents, removed)
		}
	}
	return max(leaves, 1)
}
