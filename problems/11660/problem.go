// Package p11660 is the problem "Sums of rectangles".
package p11660

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 11660, English: "Sums of rectangles", Files: files,
		Spec: problem.Spec{
			Name: "rectangle-sums", Title: "구간 합 구하기 5", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, mostRows), problem.Int("M", 1, mostQueries)),
				problem.Grid("N", "N", problem.Int("table", 1, 1000)),
				problem.Rows("M", problem.Int("x1", 1, "N"), problem.Int("y1", 1, "N"), problem.Int("x2", "x1", "N"), problem.Int("y2", "y1", "N")),
			},
			Solution: algo.RectangleSums,
			Print:    func(w *format.Writer, sums []int) { w.Table(sums, 1) },
			Cases:    cases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{
			Signature: "func(table [][]int, rectangles [][4]int) (sums []int)",
			Times:     setter.Times{setter.Python: 8 * time.Second},
		},
	}
}

const mostRows, mostQueries = 1024, 100_000

// cases has only one table of the largest size, as it is a million numbers.
func cases(random *rand.Rand) (all []string) {
	// add asks for the whole table, and for rectangles that start within its first rows and columns.
	add := func(n, queries, first, low, high int) {
		rectangles := [][]int{{1, 1, n, n}}
		for range queries - 1 {
			x, y := setter.Between(random, 1, first), setter.Between(random, 1, first)
			rectangles = append(rectangles, []int{x, y, setter.Between(random, max(x, n-first), n), setter.Between(random, max(y, n-first), n)})
		}
		table := grid.Of(n, n, func(_, _ int) int { return setter.Between(random, low, high) })
		all = append(all, setter.Line(n, queries)+setter.Rows(table)+setter.Rows(rectangles))
	}
	add(1, 1, 1, 1, 1)
	add(1, 3, 1, 1000, 1000)
	for n := 2; n <= 12; n++ {
		add(n, 3*n, n, 1, 9)
	}
	add(3, mostQueries/10, 3, 1, 1000)
	add(600, 5000, 600, 1, 9)
	add(mostRows, mostQueries, 100, 990, 1000)
	return all
}
