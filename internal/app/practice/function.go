package practice

import (
	"cmp"

	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/judge/function"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// Attached is what the page builds in place of the reader's function.
type Attached struct {
	Text    string `json:"text"`
	Lines   int    `json:"lines"`             // the reader's own
	Misfit  string `json:"misfit"`            // explains a compile error on none of them
	Missing string `json:"missing,omitempty"` // why there is nothing to build
}

// A Call is a run of the reader's function, in place of its input and output.
type Call struct {
	Text     string `json:"text"`
	Returned string `json:"returned"`
	Prints   string `json:"prints"`
	Stderr   string `json:"stderr"`
	Later    int    `json:"later"` // calls after the first wrong one
}

func describe(p *problem.Problem) (Reply, error) {
	form, err := function.Of(p)
	if err != nil {
		return Reply{Reason: message.InKorean(err)}, nil
	}
	description, err := form.Describe(message.InKorean)
	if err != nil {
		return Reply{}, errFaulty
	}
	return Reply{Function: &description}, nil
}

func attached(program *function.Program) Reply {
	a := &Attached{Text: program.Text, Lines: program.Lines, Misfit: program.Misfit.Korean()}
	if program.Missing != nil {
		a.Missing = program.Missing.Korean()
	}
	return Reply{Attached: a}
}

// A calledReader gives the harness calls where a program gets an input. For Run, the program's Runner does.
type calledReader struct {
	Reader
	program *function.Program
}

func (r calledReader) Explain(input string) *Explanation {
	calls, _ := r.program.Encode(input) // it has been run
	found := r.Reader.Explain(calls)
	if found != nil && found.Line > r.program.Lines {
		return nil
	}
	return found
}

func (r calledReader) Count(input string) Count {
	calls, err := r.program.Encode(input)
	if err != nil {
		return Count{Ending: Ending{Status: "unjudged", Cause: message.InKorean(err)}}
	}
	return r.Reader.Count(calls)
}

// callOwn is runOwn for a function. An input that cannot be read makes no call, and so no run.
func callOwn(p *problem.Problem, program *function.Program, request Request, reader Reader) (Reply, error) {
	outcome, err := program.Runner(func(calls string, _ int) (run.Outcome, error) {
		result := reader.Run(calls, limitsOf(p.Task().Limits.For(request.Language), ownOutputLimit))
		if result.Near != "" && result.Sign == "" {
			result.Status, result.Cause = "finished", ""
		}
		return result.outcome(request.Language), nil
	})(request.Input, 0)
	if err != nil {
		return Reply{}, err
	}
	q, untested := p.ReadOwn(request.Input)
	call, err := program.Show(request.Input, untested == nil)
	if err != nil {
		return Reply{}, errFaulty
	}
	reason := outcome.Reason
	reply := Reply{Line: outcome.Line, Call: &Call{message.Clip(call.Text, longestShown), message.Clip(call.Returned, longestShown), outcome.Prints, outcome.Stderr, call.Later}}
	reply.Expected = message.Clip(call.Expected, longestShown)
	switch {
	case outcome.Ending != run.Finished:
	case untested != nil:
		reply.Error = message.InKorean(untested)
	default:
		if reason, err = program.Compare(q, outcome.Output); err != nil {
			return Reply{}, errFaulty
		} else if reason != nil {
			reason = cmp.Or(call.Difference, reason)
		}
	}
	if reason != nil {
		reply.Reason = reason.Korean()
	}
	return reply, nil
}

// withCall completes the reply to a submission.
func withCall(reply Reply, p *problem.Problem, report function.Report) (_ Reply, err error) {
	for _, score := range report.Scores() {
		reply.Scores = append(reply.Scores, score.Korean())
	}
	if call := report.Call; reply.Input != "" && call.Text != "" {
		reply.Call = &Call{Text: call.Text}
	}
	reply.Figure, err = markup(verdict.OfCall(p, report.Report, report.Call.Text, report.Call.Expected, report.Call.Returned))
	return reply, err
}
