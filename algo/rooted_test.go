package algo

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A node's way from the root is a word of 0 (left) and 2 (right). Ending it in
// nothing, 1 or 3 and sorting gives the three orders.
func TestTraversalsAgreeWithSortingTheWaysFromTheRoot(t *testing.T) {
	random := rand.New(rand.NewPCG(27, 0))
	for range 300 {
		rows, ways := [][3]string{{"A", ".", "."}}, []string{""}
		for range random.IntN(20) {
			if parent, side := random.IntN(len(rows)), random.IntN(2); rows[parent][1+side] == "." {
				name := string(rune('A' + len(rows)))
				rows[parent][1+side] = name
				rows, ways = append(rows, [3]string{name, ".", "."}), append(ways, ways[parent]+"02"[side:side+1])
			}
		}
		var want [3]string
		for i, ending := range []string{"", "1", "3"} {
			nodes := random.Perm(len(rows))
			slices.SortFunc(nodes, func(a, b int) int { return strings.Compare(ways[a]+ending, ways[b]+ending) })
			for _, node := range nodes {
				want[i] += rows[node][0]
			}
		}
		slices.Reverse(rows)
		if pre, in, post, err := Traversals(rows); [3]string{pre, in, post} != want || err != nil {
			t.Fatalf("%v: %s %s %s, %v; want %v", rows, pre, in, post, err, want)
		}
	}
	for _, rows := range [][][3]string{nil, {{"A", "A", "."}}, {{"A", "B", "B"}, {"B", ".", "."}}, {{"A", ".", "."}, {"B", ".", "."}}} {
		if _, _, _, err := Traversals(rows); err == nil {
			t.Errorf("no error for %v", rows)
		}
	}
}

func TestLeavesAndDiameterAgreeWithTheirDefinitions(t *testing.T) {
	random := rand.New(rand.NewPCG(27, 1))
	for range 500 {
		n := 1 + random.IntN(8)
		labels, parents, removed := random.Perm(n), slices.Repeat([]int{-1}, n), random.IntN(n)
		var down, both [][3]int
		for i := 1; i < n; i++ {
			child, parent, weight := labels[i], labels[random.IntN(i)], random.IntN(9)
			parents[child], down = parent, append(down, [3]int{parent + 1, child + 1, weight})
			both = append(both, down[i-1], [3]int{child + 1, parent + 1, weight})
		}
		stays := func(node int) bool { return lightestOfAllPaths(down, removed+1, node, 0) == Unreachable }
		leaves, diameter := 0, 0
		for node := 1; node <= n; node++ {
			if stays(node) && !slices.ContainsFunc(down, func(e [3]int) bool { return e[0] == node && stays(e[1]) }) {
				leaves++
			}
			for other := 1; other < node; other++ {
				diameter = max(diameter, lightestOfAllPaths(both, node, other, 0))
			}
		}
		if got, err := LeavesAfterRemoval(parents, removed); got != leaves || err != nil {
			t.Fatalf("%v less %d: %d, %v; want %d", parents, removed, got, err, leaves)
		}
		if got, err := TreeDiameter(down); got != diameter || err != nil {
			t.Fatalf("%v: %d, %v; want %d", down, got, err, diameter)
		}
	}
	for _, parents := range [][]int{{0}, {-1, -1}, {-1, 2, 1}, {-1, 2}} {
		if _, err := LeavesAfterRemoval(parents, 0); err == nil {
			t.Errorf("no error for %v", parents)
		}
	}
}
