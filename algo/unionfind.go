package algo

import (
	"errors"
	"fmt"
	"slices"
)

// disjointSets holds each element's parent or, for a root, minus the size of its set.
type disjointSets []int32

func newDisjointSets(last int) disjointSets { return slices.Repeat(disjointSets{-1}, last+1) }

func (s disjointSets) find(x int) int {
	if s[x] < 0 {
		return x
	}
	root := s.find(int(s[x])) // merging by size keeps this shallow
	s[x] = int32(root)
	return root
}

// merge reports whether a and b were apart.
func (s disjointSets) merge(a, b int) bool {
	if a, b = s.find(a), s.find(b); a == b {
		return false
	}
	if s[a] > s[b] {
		a, b = b, a
	}
	s[a], s[b] = s[a]+s[b], int32(a)
	return true
}

// SameSets starts with each of 0 to n in its own set. The operation {0, a, b} merges
// the sets of a and b, and {1, a, b} adds to the result whether they share one. n is
// at most 10^7. The complexity is nearly O(n + operations).
func SameSets(n int, operations [][3]int) (answers []bool, err error) {
	if err := inRange("n", n, 0, maxListedNodes); err != nil {
		return nil, err
	}
	sets := newDisjointSets(n)
	for _, o := range operations {
		switch kind, a, b := o[0], o[1], o[2]; {
		case min(kind, a, b) < 0 || kind > 1 || max(a, b) > n:
			return nil, fmt.Errorf("algo: an operation is %v, want 0 or 1 and two elements from 0 to %d", o, n)
		case kind == 0:
			sets.merge(a, b)
		default:
			answers = append(answers, sets.find(a) == sets.find(b))
		}
	}
	return answers, nil
}

// SpanningWeight returns the weight of a minimum spanning tree of a connected graph
// on the nodes 1 to n, by Kruskal's method. An edge is its two ends and a weight from
// -10^9 to 10^9, and n is at most 10^7. The complexity is nearly O(n + edges).
func SpanningWeight(n int, edges [][3]int) (total int, err error) {
	if err := inRange("n", n, 1, maxListedNodes); err != nil {
		return 0, err
	}
	const indexBits = 32 // a weight above an index sorts as one plain integer
	keys := make([]uint64, len(edges))
	for i, e := range edges {
		if err := checkWeightedEdge(n, e, -maxEdgeWeight); err != nil {
			return 0, err
		}
		keys[i] = uint64((e[2]+maxEdgeWeight)<<indexBits | i)
	}
	sortPackedKeys(keys)
	sets, parts := newDisjointSets(n), n
	for i := 0; i < len(keys) && parts > 1; i++ {
		if e := edges[keys[i]&(1<<indexBits-1)]; sets.merge(e[0], e[1]) {
			total, parts = total+e[2], parts-1
		}
	}
	if parts > 1 {
		return 0, errors.New("algo: the edges leave nodes apart, want a connected graph")
	}
	return total, nil
}
