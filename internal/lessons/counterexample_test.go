package lessons

import (
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
)

func TestCounterexampleIsDrawnWhateverTheReaderPrinted(t *testing.T) {
	small := []string{"2", "2 1", "2\n1 1", "2\n0 1\n1 1", "2\n01\n11", "3\n0 1 -1\n0 0 0\n1 1 1", "1\n4", "1\n4 2", "2\n2 2\n0 4"}
	for _, p := range judge.Problems() {
		drawn := false
		for _, input := range slices.Concat(small, p.Task().Samples) {
			var expected strings.Builder
			if p.Solve(&expected, strings.NewReader(input)) != nil {
				continue
			}
			for _, actual := range []string{"", "x", "-7", "2 3", "3\n3 3\n2 1", "0 -5 9", strings.Repeat("-3 ", 16), strings.Repeat("9\n", 50)} {
				report := problem.Report{Verdict: problem.WrongAnswer, Reason: p.Title, Input: input, Expected: expected.String(), Actual: actual, Line: 40}
				r := figuretest.Open(t, verdict.Figure(Illustrated(p), report, nil), nil)
				if strings.Contains(r.JSON(), "그리지 못했습니다") {
					t.Errorf("%d on %q and %q: %s", p.Number, input, actual, r.Panels[0].Listing[0].Text)
				}
				drawn = drawn || len(r.Panels) > 3
			}
		}
		if hasPicture := slices.ContainsFunc(allDrawings(), func(d map[int]any) bool { return d[p.Number] != nil }); hasPicture && !drawn {
			t.Errorf("%d: only text was shown", p.Number)
		}
	}
}
