package statement

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
)

func TestSamplesAreComputedAndLimitsHaveTheirAllowance(t *testing.T) {
	p, _ := judge.Find("15990")
	s, _ := Of(p)
	if s.Title != "1, 2, 3 더하기 5" || s.Samples[0] != (Sample{"3\n2\n5\n9\n", "1\n4\n21\n"}) ||
		s.Limits[grading.CPP] != (Limit{1, 512}) || s.Limits[grading.Python].Seconds != 5 ||
		slices.ContainsFunc(s.Hints, func(hint string) bool { return strings.Contains(hint, "\n") }) {
		t.Errorf("%+v", s)
	}
}

func TestABareProblemHasEmptyListsNotNull(t *testing.T) {
	p := problem.New(problem.Spec{Name: "double", Input: []problem.Shape{problem.Int("n", 1, 9)}, Solution: func(n int) int { return 2 * n }})
	s, err := Of(p)
	if text, _ := json.Marshal(s); err != nil || strings.Contains(string(text), "null") {
		t.Errorf("%s, %v", text, err)
	}
}
