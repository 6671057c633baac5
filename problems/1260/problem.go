// Package p1260 is the problem "Depth first and breadth first".
package p1260

import (
	"embed"
	"slices"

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
		Number: 1260, English: "Depth first and breadth first", Files: files,
		Spec: problem.Spec{
			Name: "dfs-bfs", Title: "DFS와 BFS", Difficulty: 2,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 2, 1000).Reads(1, 10_000), problem.Int("M", 1, 10_000).Reads(0, 100_000), problem.Int("V", 1, "N")),
				problem.Edges("M", "N"),
			},
			Solution: algo.VisitOrders, ExactLines: true,
			Cases: graphCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n, start int, edges [][]int) (dfs, bfs []int)", Answer: writeOrders},
	}
}

func writeOrders(w *format.Writer, q format.Question) error {
	edges := slices.AppendSeq(make([][]int, 0, q.Numbers[1]), slices.Chunk(q.Tables[0].Cells, 2))
	deep, wide, err := algo.VisitOrders(q.Numbers[0], q.Numbers[2], edges)
	w.Rows([][]int{deep, wide})
	return err
}
