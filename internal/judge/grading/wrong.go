package grading

import (
	"strings"

	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// GradeWrong returns the wrong answer of one of the problem's own wrong solutions.
// It runs in this process, so it is for a function that is known to return.
func (p *Problem) GradeWrong(name string) (Report, error) {
	cases, _, err := p.Cases(0)
	if err != nil {
		return Report{}, err
	}
	solution, found := p.task.Wrong[name]
	if !found {
		return Report{}, message.New("problem %s has no wrong solution %q", "문제 %s에는 %q라는 틀린 풀이가 없습니다", p.Key(), name)
	}
	c, err := p.adapt(solution)
	if err != nil {
		return Report{}, err
	}
	c.trial.budget = functionBudget
	c.trial.run = func(input string, _ int) (outcome run.Outcome, _ error) {
		defer func() {
			if recover() != nil {
				outcome.Ending = run.Crashed
			}
		}()
		var output strings.Builder
		c.Answer(input, &output, func() {})
		return run.Outcome{Output: output.String()}, nil
	}
	report, err := c.trial.grade(cases)
	if err == nil && report.Verdict != WrongAnswer {
		err = message.New("%q gets %v, not a wrong answer", "%q의 채점 결과는 틀렸습니다가 아니라 %v입니다", name, VerdictName(report.Verdict))
	}
	return report, err
}
