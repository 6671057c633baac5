// Package p1753 is the problem "Shortest paths from one node".
package p1753

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1753, English: "Shortest paths from one node", Files: files,
		Spec: problem.Spec{
			Name: "shortest-paths", Title: "최단경로", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("V", 2, mostNodes), problem.Int("E", 1, mostEdges)),
				problem.Int("K", 1, "V"),
				problem.Edges("E", "V", problem.Int("w", 1, 10)),
			},
			Solution: algo.ShortestDistances,
			Print: func(w *format.Writer, distances []int) {
				for _, distance := range distances {
					if distance == algo.Unreachable {
						w.Line("INF")
					} else {
						w.Ints(distance)
					}
				}
			},
			Cases: longWayDown,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(v, k int, edges [][3]int) (distances []int /* -1 for INF */)"},
	}
}

const mostNodes, mostEdges = 20_000, 300_000

// longWayDown has edges only between near nodes, so that paths are long and many.
// They lead from the last node to the first, against the order of the edges: a
// pass over all of them gets one edge further.
func longWayDown(random *rand.Rand) []string {
	var edges [][]int
	for from := 1; from <= mostNodes; from++ {
		for range mostEdges / mostNodes {
			to := from + [...]int{-2, -1, -1, 1, 2}[random.IntN(5)]
			if to < 1 || to > mostNodes {
				to = 2*from - to
			}
			edges = append(edges, []int{from, to, setter.Between(random, 1, 10)})
		}
	}
	return []string{setter.Line(mostNodes, len(edges)) + setter.Line(mostNodes) + setter.Rows(edges)}
}
