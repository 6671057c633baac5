package algo

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestCheapestCrossingAgreesWithTryingEveryWalk(t *testing.T) {
	random := rand.New(rand.NewPCG(26, 0))
	for range 300 {
		n, want := 1+random.IntN(5), math.MaxInt
		square := newGrid(n, n)
		for cell := range n * n {
			square[cell/n][cell%n] = random.IntN(2) * random.IntN(10)
		}
		var walk func(r, c, visited, paid int)
		walk = func(r, c, visited, paid int) {
			if min(r, c) < 0 || max(r, c) >= n || visited>>(r*n+c)&1 == 1 || paid >= want {
				return
			}
			if paid += square[r][c]; r == n-1 && c == n-1 {
				want = min(want, paid)
			}
			for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				walk(r+step[0], c+step[1], visited|1<<(r*n+c), paid)
			}
		}
		walk(0, 0, 0, 0)
		if got, err := CheapestCrossing(square); got != want || err != nil {
			t.Fatalf("%v: %d, %v; want %d", square, got, err, want)
		}
	}
	if _, err := CheapestCrossing([][]int{{10}}); err == nil {
		t.Error("no error for a cell of 10")
	}
}

func edgesAtRandom(random *rand.Rand, n, count, lightest int) [][3]int {
	edges := make([][3]int, count)
	for i := range edges {
		edges[i] = [3]int{1 + random.IntN(n), 1 + random.IntN(n), lightest + random.IntN(7)}
	}
	return edges
}

// lightestOfAllPaths tries every path that repeats no node.
func lightestOfAllPaths(edges [][3]int, from, to, visited int) int {
	if from == to {
		return 0
	}
	lightest := Unreachable
	for _, e := range edges {
		if e[0] != from || visited>>from&1 == 1 {
			continue
		}
		if rest := lightestOfAllPaths(edges, e[1], to, visited|1<<from); rest != Unreachable && (lightest == Unreachable || e[2]+rest < lightest) {
			lightest = e[2] + rest
		}
	}
	return lightest
}

func TestAllDistancesAndRoundTripsAgreeWithTryingEveryPath(t *testing.T) {
	random := rand.New(rand.NewPCG(26, 1))
	for range 500 {
		n := 1 + random.IntN(5)
		edges, host := edgesAtRandom(random, n, random.IntN(16), 0), 1+random.IntN(n)
		all, err := AllDistances(n, edges)
		if err != nil {
			t.Fatal(err)
		}
		longest, isPossible := 0, true
		for from := 1; from <= n; from++ {
			for to := 1; to <= n; to++ {
				if want := lightestOfAllPaths(edges, from, to, 0); all[from-1][to-1] != want {
					t.Fatalf("%v from %d to %d: %v; want %d", edges, from, to, all, want)
				}
			}
			there, back := all[from-1][host-1], all[host-1][from-1]
			longest, isPossible = max(longest, there+back), isPossible && min(there, back) >= 0
		}
		if got, err := LongestRoundTrip(n, host, edges); isPossible != (err == nil) || isPossible && got != longest {
			t.Fatalf("%v to %d: %d, %v; want %d", edges, host, got, err, longest)
		}
	}
}
