// Package programtest builds and runs the book's own programs cheaply, for tests.
// Starting Java or Python takes far longer than most cases do, so one process
// answers many. That is only a short cut to a pass: a case that it does not get
// right is run again as the command runs it.
package programtest

import (
	"os"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// A Case is an input with the solver's output.
type Case struct{ Input, Output string }

// OutputLimit is the judge's for this case.
func (c Case) OutputLimit() int { return 1<<20 + 4*len(c.Output) }

// Cases returns those on which the judge runs a program, in its order.
func Cases(p *grading.Problem) (answered []Case, err error) {
	inputs, many, err := p.Cases(0)
	if many != "" {
		inputs = append(inputs, many)
	}
	for _, input := range inputs {
		var output strings.Builder
		if err := p.Solve(&output, strings.NewReader(input)); err != nil {
			return nil, err
		}
		answered = append(answered, Case{input, output.String()})
	}
	return answered, err
}

// A Program is a solution to a problem, built for the length of a test.
type Program struct {
	t       *testing.T
	problem *grading.Problem
	built   *language.Program
	key     string // of its language
}

// Limits are those that the problem sets for a source's language.
func Limits(p *grading.Problem, source language.Source) grading.Limits {
	l, _ := source.Language()
	return p.Task().Limits.For(grading.Language(l.Key))
}

// Build skips the test if the language is not installed, except in CI.
func Build(t *testing.T, p *grading.Problem, source language.Source, limits grading.Limits) *Program {
	t.Helper()
	_ = os.Getenv("TOOL_VERSIONS") // Go notes what a test reads, so another compiler outdates a kept pass
	built, err := language.Build(t.Context(), source, language.Options{
		Time: limits.Time, Megabytes: limits.Memory, Unconfined: language.CanConfine() != nil, Shortcut: compileJava,
	})
	if err != nil && strings.Contains(err.Error(), "PATH") && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(built.Close)
	l, _ := source.Language()
	return &Program{t, p, built, l.Key}
}

// Alone is a [grading.Runner] that starts a measured process for each input.
func (p *Program) Alone(input string, outputLimit int) (run.Outcome, error) {
	return p.built.Run(p.t.Context(), input, outputLimit)
}

// Together returns a runner for inputs that come in the order of cases; any other
// is run alone, as is the first. A shared process has the limits of a single run,
// so each case that it finishes keeps to them, but reports no time or memory.
// A program that is meant to pass a limit would do so twice: give it Alone.
func (p *Program) Together(cases []Case) grading.Runner {
	var (
		next, runsAlone int      // indices in cases
		outputs         []string // of the cases from next on
		isOver          bool
	)
	return func(input string, outputLimit int) (outcome run.Outcome, err error) {
		if isOver || next == len(cases) || input != cases[next].Input {
			return p.Alone(input, outputLimit)
		}
		at := next
		next++
		if len(outputs) == 0 && at != runsAlone {
			if outputs, err = p.runBatch(cases[at:]); err != nil {
				return outcome, err
			}
			runsAlone, isOver = at+len(outputs), len(outputs) == 0
		}
		if len(outputs) > 0 {
			outcome.Output, outputs = outputs[0], outputs[1:]
			if isOver = p.Fault(cases[at], outcome.Output) != nil; !isOver {
				return outcome, nil
			}
		}
		return p.Alone(input, outputLimit)
	}
}

// Fault says what is wrong with an output, or is nil.
func (p *Program) Fault(c Case, output string) (fault *message.Message) {
	if output == c.Output {
		return nil
	}
	q, err := p.problem.Read(strings.NewReader(c.Input))
	if err == nil {
		_, fault, err = p.problem.Compare(q, output)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	return fault
}
