package charts

import (
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/judge"
)

func TestCounterexampleIsDrawnWhateverTheReaderPrinted(t *testing.T) {
	inputs := []string{"2", "2 1", "2\n1 1", "2\n0 1\n1 1", "2\n01\n11", "3\n0 1 -1\n0 0 0\n1 1 1", "1\n4", "1\n4 2", "2\n2 2\n0 4"}
	for _, p := range judge.Problems() {
		drawn := false
		for _, input := range inputs {
			var expected strings.Builder
			if p.Solve(&expected, strings.NewReader(input)) != nil {
				continue
			}
			for _, actual := range []string{"", "x", "-7", "2 3", "3\n3 3\n2 1", "0 -5 9", strings.Repeat("-3 ", 16), strings.Repeat("9\n", 50)} {
				report := judge.Report{Verdict: judge.WrongAnswer, Reason: p.Title, Input: input, Expected: expected.String(), Actual: actual, Line: 40}
				r := open(t, figure.Figure{Draw: func(f *figure.Frame) { drawReport(f, p.Name, report) }}, nil)
				drawn = drawn || len(r.Panels) > 3
			}
		}
		if _, hasPicture := counterexamples[p.Number]; hasPicture && !drawn {
			t.Errorf("%d: only text was shown", p.Number)
		}
	}
}
