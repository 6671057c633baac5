package grading

import "github.com/algonote/algonote/internal/judge/format"

// An Answer is what a solution printed for a small input.
type Answer struct {
	Input, Output string
	IsWrong       bool
}

// CollectEvidence makes a report of a wrong answer to p carry Evidence. It is
// for problems with a drawing, which may name the mistake.
func CollectEvidence(p *Problem) {
	if p != nil {
		p.collectsEvidence.Store(true)
	}
}

// evidence runs a wrong solution on the small cases, until it has failed enough
// of them to tell one mistake from another.
func (t *trial) evidence(report Report, cases []string) (answers []Answer) {
	const longestInput, mostRuns, enoughWrong = 400, 40, 8
	if report.Verdict != WrongAnswer || !t.problem.collectsEvidence.Load() {
		return nil
	}
	answers = append(answers, Answer{report.Input, report.Actual, true})
	wrong, seen := 1, map[string]bool{report.Input: true}
	for _, text := range cases {
		if len(seen) > mostRuns || wrong == enoughWrong {
			break
		}
		if len(text) > longestInput {
			continue
		}
		q, err := t.problem.readCase(text)
		if err != nil {
			break
		}
		input := t.problem.task.Layout.Text(q)
		if seen[input] {
			continue
		}
		seen[input] = true
		switch tried, _, err := t.try(q); {
		case err == nil && tried.Verdict == Accepted:
			right := format.Collect(func(w *format.Writer) { _ = t.answer(w, q) }) // try has done so
			answers = append(answers, Answer{input, right, false})
		case err == nil && tried.Verdict == WrongAnswer:
			answers, wrong = append(answers, Answer{input, tried.Actual, true}), wrong+1
		default: // more crashes and time-outs would only keep the reader waiting
			return answers
		}
	}
	return answers
}
