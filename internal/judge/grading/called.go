package grading

import (
	"io"
	"reflect"

	"github.com/algonote/algonote/internal/judge/format"
)

// Called returns a sound problem as it is judged in the function form. There the
// problem prints the reader's results as it does the reference's, so the two
// outputs must agree line by line.
func Called(p *Problem) *Problem {
	t := p.Task()
	called := &Problem{Number: p.Number, Name: p.Name, Title: p.Title, task: &Task{
		Spec: t.Spec, Tuning: t.Tuning, Limits: t.Limits, Layout: t.Layout, isCalled: true,
		solution: t.solution, valid: t.valid, check: t.check, print: t.print, tolerance: t.tolerance,
	}}
	called.task.prepared.Do(func() {})
	called.task.ExactLines, called.task.Compact = true, false
	if !t.OpenQueries { // elsewhere a program may have more to print than a function returns
		called.task.Answer = nil
	}
	called.collectsEvidence.Store(p.collectsEvidence.Load())
	return called
}

// ResultTypes are those of the reference solution, less its error.
func ResultTypes(p *Problem) []reflect.Type { return p.task.solution.results }

// Results calls the reference solution on one query or test.
func Results(p *Problem, one format.Question) (results []reflect.Value, err error) {
	err = guard(func() (err error) {
		results, err = p.task.solution.call(one)
		return err
	})
	if err != nil {
		return nil, p.failedOn("Solution", one, err)
	}
	return results, nil
}

// PrintResults writes the output for one test, counted from 0. An author's Print
// may panic on results that the reference never gives.
func PrintResults(p *Problem, w *format.Writer, test int, results []reflect.Value) error {
	return guard(func() error {
		if p.task.Prefix != "" {
			_, _ = io.WriteString(w, p.task.prefix(test)) // Flush has the error
		}
		p.task.print(w, results)
		return nil
	})
}

// IsExact reports whether p has only one right answer to each input.
func IsExact(p *Problem) bool { return p.task.check == nil && p.task.tolerance == nil }
