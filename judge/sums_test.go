package judge

import (
	"strings"
	"testing"
)

func TestManyQueriesAreAnsweredInOrder(t *testing.T) {
	solve := func(p *Problem, q question) string {
		var output strings.Builder
		if err := p.Solve(&output, strings.NewReader(p.input.Text(q))); err != nil {
			t.Fatal(err)
		}
		return output.String()
	}
	// Enough for two cores, beside the same queries a few at a time.
	many := randomSums(1<<21, 30_001)(newRand(1)).Queries
	for _, name := range []string{"15989", "15990", "15993"} {
		p := find(t, name)
		var want strings.Builder
		for start := 0; start < len(many); start += 1000 {
			want.WriteString(solve(p, queries(many[start:min(start+1000, len(many))]...)))
		}
		if solve(p, queries(many...)) != want.String() {
			t.Errorf("%s: one long input is answered differently from its parts", name)
		}
	}
}
