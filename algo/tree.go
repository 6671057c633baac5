package algo

import (
	"errors"
	"fmt"
)

// Parents returns the parents of the nodes 2 to n, in that order, of the tree with
// these n-1 edges and the root 1. The complexity is O(n).
func Parents(edges [][2]int) ([]int, error) {
	// A leaf's one neighbour is its parent, and is the XOR of all its neighbours.
	// So leaves are taken off one by one, with no lists of neighbours.
	n := len(edges) + 1
	degrees, parents := make([]int, n+1), make([]int, n+1)
	for _, e := range edges {
		if min(e[0], e[1]) < 1 || max(e[0], e[1]) > n {
			return nil, fmt.Errorf("algo: an edge is %v, want two nodes from 1 to %d", e, n)
		}
		for end, node := range e {
			degrees[node]++
			parents[node] ^= e[1-end]
		}
	}
	removed := 0
	for node := 2; node <= n; node++ {
		for leaf := node; leaf != 1 && degrees[leaf] == 1; leaf = parents[leaf] {
			degrees[leaf]--
			degrees[parents[leaf]]--
			parents[parents[leaf]] ^= leaf
			removed++
		}
	}
	if removed < n-1 {
		return nil, errors.New("algo: the edges have a cycle, want a tree")
	}
	return parents[2:], nil
}
