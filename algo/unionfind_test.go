package algo

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// reachedByEdges returns a bit for each node that edges join to start, whichever way they point.
func reachedByEdges(start int, edges [][3]int) int {
	reached := 1 << start
	for range edges {
		for _, e := range edges {
			if ends := 1<<e[0] | 1<<e[1]; reached&ends != 0 {
				reached |= ends
			}
		}
	}
	return reached
}

func TestSameSetsAgreesWithSearchingTheMerges(t *testing.T) {
	random := rand.New(rand.NewPCG(28, 0))
	for range 500 {
		n := random.IntN(10)
		var operations, merges [][3]int
		var want []bool
		for range 20 {
			kind, a, b := random.IntN(2), random.IntN(n+1), random.IntN(n+1)
			if operations = append(operations, [3]int{kind, a, b}); kind == 0 {
				merges = append(merges, [3]int{a, b})
			} else {
				want = append(want, reachedByEdges(a, merges)>>b&1 == 1)
			}
		}
		if got, err := SameSets(n, operations); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: %v, %v; want %v", operations, got, err, want)
		}
	}
	if _, err := SameSets(1, [][3]int{{0, 0, 2}}); err == nil {
		t.Error("no error for element 2 of 1")
	}
}

func TestSpanningWeightAgreesWithTryingEveryTree(t *testing.T) {
	random := rand.New(rand.NewPCG(28, 1))
	for range 500 {
		n, want := 1+random.IntN(5), math.MaxInt
		edges := edgesAtRandom(random, n, random.IntN(9), -3)
		for chosen := range uint(1) << len(edges) {
			var tree [][3]int
			weight := 0
			for i, e := range edges {
				if chosen>>i&1 == 1 {
					tree, weight = append(tree, e), weight+e[2]
				}
			}
			if len(tree) == n-1 && bits.OnesCount(uint(reachedByEdges(1, tree))) == n {
				want = min(want, weight)
			}
		}
		if got, err := SpanningWeight(n, edges); (err != nil) != (want == math.MaxInt) || err == nil && got != want {
			t.Fatalf("%d nodes, %v: %d, %v; want %d", n, edges, got, err, want)
		}
	}
}
