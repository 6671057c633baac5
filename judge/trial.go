package judge

import (
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/run"
)

// Shrinking stops when its budget of runs is spent, so that it ends at the same
// input every time. The clock is only a safety net.
const (
	bytesPerRun  = 50_000 // this much text costs as much as one more run
	costOfDeath  = 100    // a run that takes its process with it
	maxShrinking = time.Minute
)

// A trial is the grading of one solution.
type trial struct {
	problem  *Problem
	answer   answerFunc
	run      func(input string, outputLimit int) (run.Outcome, error)
	progress func(Progress)
	budget   int

	passing map[string]bool // inputs that need not be run again
	died    bool            // some run took its process with it
}

func newRand(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0))
}

// grade returns the report on the cases and, if one fails, its shrunken form.
func (t *trial) grade(cases []question) (Report, question, error) {
	t.passing = map[string]bool{}
	for passed, q := range cases {
		t.progress(Progress{Passed: passed, Total: len(cases)})
		report, _, err := t.try(q)
		if err != nil {
			return Report{}, q, err
		}
		if report.Verdict == Accepted {
			continue
		}
		// The size at which time runs out depends on the machine.
		if report.Verdict != TimeLimit && report.Verdict != NotSolved {
			t.progress(Progress{Passed: passed, Total: len(cases), Shrinking: true})
			report, q, err = t.shrink(q, report)
		}
		report.Passed, report.Total = passed, len(cases)
		return report, q, err
	}
	return Report{
		Verdict: Accepted,
		Reason:  message.New("all %d cases passed", "테스트 %d개를 모두 통과했습니다", len(cases)),
		Passed:  len(cases),
		Total:   len(cases),
	}, question{}, nil
}

// shrink looks for a smaller question with the same verdict.
func (t *trial) shrink(q question, first Report) (Report, question, error) {
	failures := map[string]Report{first.Input: first}
	deadline := time.Now().Add(maxShrinking)
	var err error
	q = t.problem.input.Shrink(q, func(smaller question) bool {
		if t.budget <= 0 || err != nil || time.Now().After(deadline) {
			return false
		}
		var report Report
		var cost int
		report, cost, err = t.try(smaller)
		t.budget -= cost
		if report.Verdict == TimeLimit {
			t.budget = 0
		}
		if report.Verdict != first.Verdict {
			return false
		}
		failures[report.Input] = report
		return true
	})
	return failures[t.problem.input.Text(q)], q, err
}

// try runs the solution on one question.
func (t *trial) try(q question) (report Report, cost int, err error) {
	input := t.problem.input.Text(q)
	if t.passing[input] {
		return Report{Verdict: Accepted}, 0, nil
	}
	expected := format.Collect(func(w *format.Writer) { err = t.answer(w, q) })
	if err != nil {
		return Report{}, 0, err
	}
	outcome, err := t.run(input, 1<<20+4*len(expected))
	if err != nil {
		return Report{}, 0, err
	}
	cost = 1 + (len(input)+len(expected))/bytesPerRun
	if outcome.Fatal {
		cost += costOfDeath
		t.died = true
	}

	report = Report{Reason: outcome.Reason, Input: input, Expected: expected, Actual: outcome.Output, Stderr: outcome.Stderr}
	switch outcome.Ending {
	case run.Unwritten:
		report = Report{Verdict: NotSolved, Reason: outcome.Reason}
	case run.TimedOut:
		report.Verdict = TimeLimit
	case run.Flooded:
		report.Verdict = OutputLimit
	case run.Crashed:
		report.Verdict = RuntimeError
	case run.Finished:
		if t.problem.verify != nil {
			report.Reason = t.problem.verify(q, report.Actual)
		} else {
			report.Line, report.Reason = firstDifference(expected, report.Actual)
		}
		if report.Reason == nil {
			t.passing[input] = true
			return Report{Verdict: Accepted}, cost, nil
		}
		report.Verdict = WrongAnswer
	}
	return report, cost, nil
}
