package algo

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestShortestDistancesAgreesWithTryingEveryPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1000 {
		n := 1 + random.IntN(6)
		source, edges := 1+random.IntN(n), make([][3]int, random.IntN(14))
		for i := range edges {
			edges[i] = [3]int{1 + random.IntN(n), 1 + random.IntN(n), random.IntN(6)}
		}
		want := slices.Repeat([]int{Unreachable}, n)
		var walk func(node, visited, length int)
		walk = func(node, visited, length int) {
			if want[node-1] == Unreachable || length < want[node-1] {
				want[node-1] = length
			}
			for _, e := range edges {
				if e[0] == node && visited>>e[1]&1 == 0 {
					walk(e[1], visited|1<<e[1], length+e[2])
				}
			}
		}
		walk(source, 1<<source, 0)
		if got, err := ShortestDistances(n, source, edges); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v from %d: %v, %v; want %v", edges, source, got, err, want)
		}
	}
	for _, edge := range [][3]int{{0, 1, 1}, {1, 3, 1}, {1, 2, -1}} {
		if _, err := ShortestDistances(2, 1, [][3]int{edge}); err == nil {
			t.Errorf("no error for the edge %v", edge)
		}
	}
}
