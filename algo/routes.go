package algo

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// CheapestCrossing returns the least sum of the cells on a walk in four directions
// from the top left of a square to its bottom right, both included. Cells are from
// 0 to 9. The complexity is O(cells).
func CheapestCrossing(square [][]int) (int, error) {
	const dearest, closed = 9, -1
	n := len(square)
	if err := inRange("the side", n, 1, math.MaxInt); err != nil {
		return 0, err
	}
	width := n + 1 // a closed column parts the rows
	tolls := slices.Repeat([]int{closed}, (n+2)*width)
	for r, row := range square {
		if len(row) != n || slices.Min(row) < 0 || slices.Max(row) > dearest {
			return 0, fmt.Errorf("algo: row %d is %v, want %d values from 0 to %d", r, row, n, dearest)
		}
		copy(tolls[(r+1)*width:], row)
	}
	// This is Dijkstra's method with a list for each cost in place of a heap. Every way
	// into a cell has the same toll, so the first that reaches it is the cheapest.
	var waiting [dearest + 1][]int
	enter := func(cell, paid int) {
		if toll := tolls[cell]; toll != closed {
			list := &waiting[(paid+toll)%len(waiting)]
			*list, tolls[cell] = append(*list, cell), closed
		}
	}
	enter(width, 0)
	for paid := 0; ; paid++ {
		for list := &waiting[paid%len(waiting)]; len(*list) > 0; {
			cell := (*list)[len(*list)-1]
			if *list = (*list)[:len(*list)-1]; cell == n*width+n-1 {
				return paid, nil
			}
			for _, step := range [...]int{-width, -1, 1, width} {
				enter(cell+step, paid)
			}
		}
	}
}

// AllDistances returns the distance from each of the nodes 1 to n to each other, by
// Floyd and Warshall's method: that from a to b is at [a-1][b-1], or [Unreachable].
// Edges are as for [ShortestDistances], and n is at most 1,000. The complexity is
// O(n³ + edges).
func AllDistances(n int, edges [][3]int) ([][]int, error) {
	const far = math.MaxInt / 2
	if err := inRange("n", n, 1, 1000); err != nil {
		return nil, err
	}
	distances := make([][]int, n)
	for node := range distances {
		distances[node] = slices.Repeat([]int{far}, n)
		distances[node][node] = 0
	}
	for _, e := range edges {
		if err := checkWeightedEdge(n, e, 0); err != nil {
			return nil, err
		}
		distances[e[0]-1][e[1]-1] = min(distances[e[0]-1][e[1]-1], e[2])
	}
	for via, onward := range distances {
		for _, row := range distances {
			for to, rest := range onward {
				row[to] = min(row[to], row[via]+rest)
			}
		}
	}
	for _, row := range distances {
		for to := range row {
			if row[to] == far {
				row[to] = Unreachable
			}
		}
	}
	return distances, nil
}

// LongestRoundTrip returns the most that any node needs to reach host and come back
// by shortest paths. Every node must be able to. The arguments and the complexity
// are those of [ShortestDistances].
func LongestRoundTrip(n, host int, edges [][3]int) (longest int, err error) {
	reversed := make([][3]int, len(edges))
	for i, e := range edges {
		reversed[i] = [3]int{e[1], e[0], e[2]}
	}
	back, err := ShortestDistances(n, host, edges)
	if err != nil {
		return 0, err
	}
	there, _ := ShortestDistances(n, host, reversed) // the same arguments have just passed
	for node := range there {
		if there[node] == Unreachable || back[node] == Unreachable {
			return 0, errors.New("algo: a node has no round trip, want one for each")
		}
		longest = max(longest, there[node]+back[node])
	}
	return longest, nil
}

func checkWeightedEdge(n int, e [3]int, lightest int) error {
	if min(e[0], e[1]) < 1 || max(e[0], e[1]) > n || e[2] < lightest || e[2] > maxEdgeWeight {
		return fmt.Errorf("algo: an edge is %v, want two nodes from 1 to %d and a weight from %d to %d", e, n, lightest, maxEdgeWeight)
	}
	return nil
}
