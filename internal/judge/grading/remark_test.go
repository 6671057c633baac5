package grading

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/run"
)

func area() *Problem {
	return New(Spec{
		Name: "area", Input: []format.Shape{format.Line(format.Int("M", 1, 1000), format.Int("N", 1, 1000))},
		Solution: func(m, n int) int { return m * n },
	})
}

func TestATimeOutIsBlamedOnlyOnWhatTheRunsShow(t *testing.T) {
	for says, cases := range map[string][]string{ // the last runs out of time
		"ran out at M = 401, N = 401, and the largest that passed has M = 100, N = 100": {"1000 2", "100 100", "401 401"},
		"An input as large passed (M = 401, N = 401)":                                   {"401 401", "500 1", "30 400"},
		"nearly as large (M = 40, N = 1) passed at once":                                {"40 1", "41 1"},
		"The input is tiny": {"1 1", "5 1"},
	} {
		p := area()
		trial := trial{Options: Options{TimeLimit: time.Second}, problem: p, answer: p.answer}
		trial.run = func(input string, _ int) (run.Outcome, error) {
			if strings.TrimSpace(input) == cases[len(cases)-1] {
				return run.Outcome{Ending: run.TimedOut}, nil
			}
			var output strings.Builder
			err := p.Solve(&output, strings.NewReader(input))
			return run.Outcome{Output: output.String()}, err
		}
		report, err := trial.grade(cases)
		if remark := fmt.Sprint(report.Remark); err != nil || !strings.Contains(remark, says) || report.Endless == strings.Contains(remark, "memo") {
			t.Errorf("%q: %s, %v", cases, remark, err)
		}
	}
}

func TestASolutionThatIsNeverCalledIsNamed(t *testing.T) {
	for source, want := range map[string]bool{
		"def solution(m, n):\n    return m * n":              true,
		"vector<int> solution(int m, int n) {} int main(){}": true,
		"def solution(m, n): pass\nsolution(1, 2)":           false,
		"# my solution (unfinished)":                         false,
	} {
		report, err := area().Judge(func(string, int) (run.Outcome, error) { return run.Outcome{}, nil }, Options{Source: source})
		if err != nil || strings.Contains(fmt.Sprint(report.Remark), "never called") != want {
			t.Errorf("%s: %v, %v", source, report.Remark, err)
		}
	}
}
