// Package p18870 is the problem "Compressing coordinates".
package p18870

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 18870, English: "Compressing coordinates", Files: files,
		Spec: problem.Spec{
			Name: "compress-coordinates", Title: "좌표 압축", Difficulty: 2, MemoryLimit: 512,
			Input:    []problem.Shape{problem.Int("N", 1, mostValues), problem.List("N", problem.Int("values", -furthest, furthest))},
			Solution: algo.CompressCoordinates,
			Cases:    valueCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Times: setter.Times{setter.Python: 15 * time.Second}},
	}
}

const mostValues, furthest = 1_000_000, 1_000_000_000

func valueCases(random *rand.Rand) (cases []string) {
	for _, n := range setter.ShortLengths() {
		cases = append(cases, setter.CountedLine(setter.Draw(random, n, -n/2, n)))
	}
	// The largest case has mostly short values, so that the method decides its time and not the reading.
	return append(cases,
		setter.CountedLine([]int{furthest, -furthest, furthest - 1, 0, 1 - furthest, furthest}),
		setter.CountedLine(setter.Draw(random, 2000, -furthest, furthest)),
		setter.CountedLine(append(setter.Draw(random, mostValues-2, -99_999, 399_999), furthest, -furthest)),
	)
}
