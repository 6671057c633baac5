package problems

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/algonote/algonote/problems/internal/setter"
)

// BenchmarkSolve reads, solves and writes the judge's largest inputs.
func BenchmarkSolve(b *testing.B) {
	board := setter.Counted(randomRows(20, 20, func(random *rand.Rand) int { return 2 << random.IntN(10) }))
	for _, c := range []struct{ problem, input string }{
		{"11729", "20"},
		{"2630", setter.Counted(randomRows(128, 128, func(random *rand.Rand) int { return random.IntN(2) }))},
		{"14601", "7\n37 90"},
		{"15990", setter.Counted(randomSums(100_000, 100_000))},
		{"15989", setter.Counted(randomSums(10_000, 100_000))},
		{"15993", setter.Counted(randomSums(100_000, 100_000))},
		{"12100", board},
		{"12094", board},
	} {
		p := find(b, c.problem)
		b.Run(c.problem, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := p.Solve(io.Discard, strings.NewReader(c.input)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
