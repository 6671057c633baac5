package algo

import (
	"slices"
	"testing"
)

// Every list of four edges on five nodes is tried, trees and others alike.
func TestParentsAgreesWithGrowingTheTreeFromItsRoot(t *testing.T) {
	const n = 5
	edges := make([][2]int, n-1)
	for code := range n * n * n * n * n * n * n * n {
		for i := range edges {
			edges[i], code = [2]int{1 + code%n, 1 + code/n%n}, code/(n*n)
		}
		want := [n + 1]int{1: 1}
		for range n {
			for _, e := range edges {
				for end, node := range e {
					if want[node] == 0 && want[e[1-end]] != 0 {
						want[node] = e[1-end]
					}
				}
			}
		}
		got, err := Parents(edges)
		if isTree := !slices.Contains(want[1:], 0); isTree != (err == nil) || isTree && !slices.Equal(got, want[2:]) {
			t.Fatalf("%v: %v, %v; want %v", edges, got, err, want[2:])
		}
	}
	if _, err := Parents([][2]int{{1, 3}}); err == nil {
		t.Error("no error for node 3 of 2")
	}
}
