package grading

import (
	"time"

	"github.com/algonote/algonote/internal/judge/format"
)

// Shrinking stops when its budget of runs is spent, so that it ends at the same
// input every time. The clock is only a safety net.
const (
	programBudget  = 200
	functionBudget = 1500
	bytesPerRun    = 50_000 // this much text costs as much as one more run
	costOfDeath    = 100    // a run that takes its process with it
	invalidPerRun  = 50     // so many invalid questions cost as much as a run
	maxShrinking   = time.Minute
)

// A search looks for a smaller question with the same verdict.
type search struct {
	*trial
	verdict  Verdict
	failures map[string]Report
	invalid  int
	deadline time.Time
	err      error
}

func (t *trial) shrink(q format.Question, first Report) (Report, error) {
	s := &search{trial: t, verdict: first.Verdict, failures: map[string]Report{first.Input: first}, deadline: time.Now().Add(maxShrinking)}
	layout := t.problem.task.Layout
	return s.failures[layout.Text(layout.Shrink(q, s))], s.err
}

func (s *search) Tired() bool {
	return s.budget <= s.invalid/invalidPerRun || s.err != nil || time.Now().After(s.deadline)
}

func (s *search) Fails(q format.Question) bool {
	var valid bool
	if valid, s.err = s.problem.testable(q); !valid {
		s.invalid += 1 + len(s.problem.task.Layout.Text(q))*invalidPerRun/bytesPerRun
		return false
	}
	report, cost, err := s.try(q)
	s.budget, s.err = s.budget-cost, err
	if report.Verdict == TimeLimit {
		s.budget = 0
	}
	if report.Verdict != s.verdict {
		return false
	}
	s.failures[report.Input] = report
	return true
}
