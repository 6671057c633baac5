// Package p1197 is the problem "The minimum spanning tree".
package p1197

import (
	"embed"
	"math/rand/v2"
	"slices"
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
		Number: 1197, English: "The minimum spanning tree", Files: files,
		Spec: problem.Spec{
			Name: "spanning-tree", Title: "최소 스패닝 트리", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("V", 2, mostNodes), problem.Int("E", 1, mostEdges)),
				problem.Connected(problem.Edges("E", "V", problem.Int("c", -heaviest, heaviest))),
			},
			Solution: algo.SpanningWeight,
			Cases:    cases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(v int, edges [][3]int) (weight int)", Testable: fitsIn32Bits},
	}
}

const mostNodes, mostEdges, heaviest = 10_000, 100_000, 1_000_000

// fitsIn32Bits is what the statement promises of the answer. Solve needs no such promise.
func fitsIn32Bits(q format.Question) bool {
	var edges [][3]int
	for row := range slices.Chunk(q.Tables[0].Cells, 3) {
		edges = append(edges, [3]int(row))
	}
	weight, err := algo.SpanningWeight(q.Numbers[0], edges)
	return err == nil && weight == int(int32(weight))
}

func cases(random *rand.Rand) []string {
	all := []string{"2 1\n1 2 0\n", "2 3\n1 2 2\n2 1 1\n1 2 3\n", "2 2\n2 1 -1000000\n1 2 1000000\n"}
	add := func(n, m, reach, low, high int) {
		edges := setter.RootedTree(random, n, reach)
		for len(edges) < m {
			edges = append(edges, setter.RandomEdge(random, n))
		}
		for _, edge := range edges {
			if random.IntN(2) == 0 {
				slices.Reverse(edge)
			}
		}
		all = append(all, setter.Line(n, m)+setter.Rows(setter.Weighted(random, edges, low, high)))
	}
	for n := 3; n <= 9; n++ {
		add(n, n, 2, 1, 9)
		add(n, 2*n, n, 1, 3)
		add(n, 2*n, n, -9, 9)
	}
	add(2147, 2146, 2147, heaviest, heaviest)
	add(2147, 5000, 2147, -heaviest, -heaviest)
	add(mostNodes, mostNodes-1, 1, -heaviest, heaviest)
	add(300, mostEdges, 300, -heaviest, heaviest)
	add(mostNodes, mostEdges, 5, -200_000, heaviest)
	return all
}
