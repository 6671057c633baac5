package practice

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/judge/problem"
)

// A Request is what the panel wants. web/practice/types.d.ts mirrors it and [Reply].
type Request struct {
	Kind      string // judge, compare or recursion
	Source    string
	TimeLimit float64 // the page's, in milliseconds
	Input     string  // to compare or to trace; empty to trace a small one
	Output    string  // to compare
}

// A Reply has the fields that its request's kind needs, or else an Error.
type Reply struct {
	Error    string          `json:"error,omitempty"`
	Figure   string          `json:"figure,omitempty"` // markup, as in a notebook
	Verdict  grading.Verdict `json:"verdict,omitempty"`
	Line     int             `json:"line,omitempty"`  // of the reader's source
	Input    string          `json:"input,omitempty"` // a counterexample that is short enough to edit
	Seconds  float64         `json:"seconds,omitempty"`
	Expected string          `json:"expected,omitempty"`
	Reason   string          `json:"reason,omitempty"` // why the output differs
}

// Longer texts are of no use in a box on the page.
const longestShown = 20_000

// Answer does what the panel asks about p. ladder may be nil.
func Answer(p *problem.Problem, ladder *Ladder, request Request, reader Reader) (Reply, error) {
	switch request.Kind {
	case "judge":
		return judge(p, request, reader)
	case "compare":
		expected, reason, err := p.Compare(request.Input, request.Output)
		reply := Reply{Expected: message.Clip(expected, longestShown)}
		if reason != nil {
			reply.Reason = reason.Korean()
		}
		return reply, err
	case "recursion":
		return recursion(p, ladder, request.Input, reader)
	}
	return Reply{}, fmt.Errorf("%q 요청을 알지 못합니다. 페이지를 새로 고쳐 주세요", request.Kind)
}

func judge(p *problem.Problem, request Request, reader Reader) (Reply, error) {
	runner := func(input string, outputLimit int) (run.Outcome, error) {
		return reader.Run(input, outputLimit).outcome(), nil
	}
	report, err := p.Judge(runner, grading.Options{Progress: reader.Progress, TimeLimit: milliseconds(request.TimeLimit)})
	if err != nil {
		return Reply{}, err
	}
	switch report.Verdict {
	case grading.WrongAnswer, grading.RuntimeError, grading.TimeLimit:
		explain(&report, reader.Explain(report.Input))
	}
	if report.Verdict == grading.Unjudged { // an input that could not be judged is no counterexample
		report = grading.Report{Verdict: grading.Unjudged, Reason: report.Reason}
	}
	if lines := strings.Split(request.Source, "\n"); 0 < report.SourceLine && report.SourceLine <= len(lines) {
		report.Source = lines[report.SourceLine-1]
	}
	reply := Reply{Verdict: report.Verdict, Line: report.SourceLine, Seconds: report.Time.Seconds()}
	if len(report.Input) <= longestShown {
		reply.Input = report.Input
	}
	reply.Figure, err = markup(verdict.Figure(p, report, nil))
	return reply, err
}

func explain(report *grading.Report, why *Explanation) {
	switch {
	case why == nil:
	case why.Unjudged:
		report.Verdict, report.Reason = grading.Unjudged, message.Plain(why.Cause)
	default:
		report.Remark, report.SourceLine = message.Plain(why.Cause), why.Line
	}
}

func (r Run) outcome() run.Outcome {
	outcome := run.Outcome{Output: r.Output, Stderr: r.Stderr, Time: milliseconds(r.Time), Line: r.Line}
	switch r.Status {
	case "timeout":
		outcome.Ending, outcome.Fatal = run.TimedOut, true
	case "flooded":
		outcome.Ending = run.Flooded
	case "crashed":
		outcome.Ending = run.Crashed
	case "unjudged":
		outcome.Ending, outcome.Fatal = run.CannotJudge, true
	}
	if r.Cause != "" {
		outcome.Reason = message.Plain(r.Cause)
	}
	return outcome
}

func milliseconds(count float64) time.Duration {
	return time.Duration(count * float64(time.Millisecond))
}

func markup(fig figure.Figure) (string, error) {
	view, err := fig.Render(context.Background(), figure.Request{}, nil)
	if err != nil {
		return "", err
	}
	return notebook.HTML(*view)
}
