package setter

import "math/rand/v2"

// RootedTree returns the edges of a tree on the nodes 1 to n, each a parent and its
// child, from the root 1 down. A node's parent is among the reach nodes made just
// before it, so a reach of 1 gives a path. The numbers tell nothing of the depth.
func RootedTree(random *rand.Rand, n, reach int) (edges [][]int) {
	nodes := []int{1}
	for _, label := range random.Perm(n - 1) {
		parent := nodes[len(nodes)-1-random.IntN(min(reach, len(nodes)))]
		nodes, edges = append(nodes, label+2), append(edges, []int{parent, label + 2})
	}
	return edges
}

// RandomEdge returns two different nodes from 1 to n.
func RandomEdge(random *rand.Rand, n int) []int {
	from := random.IntN(n)
	return []int{from + 1, (from+Between(random, 1, n-1))%n + 1}
}

// Weighted gives each edge a weight from low to high, and shuffles the edges.
func Weighted(random *rand.Rand, edges [][]int, low, high int) [][]int {
	weighted := make([][]int, len(edges))
	for i, at := range random.Perm(len(edges)) {
		weighted[at] = []int{edges[i][0], edges[i][1], Between(random, low, high)}
	}
	return weighted
}
