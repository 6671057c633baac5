package judge

import (
	"io"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/format"
)

// BenchmarkSolve reads, solves and writes the judge's largest inputs.
func BenchmarkSolve(b *testing.B) {
	random := newRand(1)
	for _, c := range []struct {
		problem string
		q       question
	}{
		{"11729", args(20)},
		{"2630", question{Sheet: format.GridOf(128, func(int, int) int8 { return int8(random.IntN(2)) })}},
		{"14601", args(7, 37, 90)},
		{"15990", randomSums(100_000, 100_000)(random)},
		{"15989", randomSums(10_000, 100_000)(random)},
		{"15993", randomSums(100_000, 100_000)(random)},
		{"12100", randomBoard(random, 20, 100, 10)},
		{"12094", randomBoard(random, 20, 100, 10)},
	} {
		p := find(b, c.problem)
		input := p.input.Text(c.q)
		b.Run(c.problem, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := p.Solve(io.Discard, strings.NewReader(input)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
