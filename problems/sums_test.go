package problems

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

func randomRows(rows, columns int, value func(*rand.Rand) int) [][]int {
	random := rand.New(rand.NewPCG(1, 0))
	return grid.Of(rows, columns, func(int, int) int { return value(random) })
}

func randomSums(maxN, count int) [][]int {
	return randomRows(count, 1, func(random *rand.Rand) int { return setter.Between(random, 1, maxN) })
}

func TestManyQueriesAreAnsweredInOrder(t *testing.T) {
	answer := func(p *problem.Problem, queries [][]int) string {
		output, err := solve(p, strings.NewReader(setter.Counted(queries)))
		if err != nil {
			t.Fatal(err)
		}
		return output
	}
	// Enough for two cores, beside the same queries a few at a time.
	many := randomSums(1<<21, 30_001)
	for _, name := range []string{"15989", "15990", "15993"} {
		p := find(t, name)
		var want strings.Builder
		for few := range slices.Chunk(many, 1000) {
			want.WriteString(answer(p, few))
		}
		if answer(p, many) != want.String() {
			t.Errorf("%s: one long input is answered differently from its parts", name)
		}
	}
}
