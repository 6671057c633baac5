package practice

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/judge/cause"
	"github.com/algonote/algonote/internal/judge/function"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/judge/problem"
)

// A Request is what the panel wants. web/practice/types.d.ts mirrors it and [Reply].
type Request struct {
	Kind     string // judge, run, step or growth; describe or attach, for the function form
	Language grading.Language
	Source   string
	Input    string // to run or to step through; empty to step through a small one
	Form     string // "function" if the source is one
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
	Reason   string          `json:"reason,omitempty"` // why the output differs, or the run did not finish

	// Of the function form.
	Function *function.Description `json:"function,omitempty"` // nil if the problem has none, and Reason says why
	Attached *Attached             `json:"attached,omitempty"`
	Call     *Call                 `json:"call,omitempty"`
	Scores   []string              `json:"scores,omitempty"`
}

const (
	longestShown   = 20_000 // longer texts are of no use in a box on the page
	ownOutputLimit = 16 << 20
)

// errFaulty stands for a fault of the problem's, whose details only its author can use.
var errFaulty = errors.New("이 문제의 정답을 구하는 프로그램에 오류가 있습니다. 제출한 코드의 잘못은 아니니 출제자에게 알려 주세요")

// Answer does what the panel asks about p. ladder may be nil.
func Answer(p *problem.Problem, ladder *Ladder, request Request, reader Reader) (Reply, error) {
	if request.Kind == "describe" {
		return describe(p)
	}
	var called *function.Program
	runOne := func() (Reply, error) { return runOwn(p, request, reader) }
	if request.Form == "function" {
		form, err := function.Of(p)
		if err != nil {
			return Reply{}, err
		}
		if called = form.Attach(request.Language, request.Source); request.Kind == "attach" {
			return attached(called), nil
		}
		reader = calledReader{reader, called}
		runOne = func() (Reply, error) { return callOwn(p, called, request, reader) }
	}
	switch request.Kind {
	case "judge":
		return judge(p, called, request, reader)
	case "run":
		return runOne()
	case "step":
		if request.Input == "" {
			small, err := ladder.orOfCases(p)
			if err != nil {
				return Reply{}, errFaulty
			}
			request.Input = small.Input(small.Drawn)
		}
		return runOne()
	case "growth":
		rungs, err := ladder.orOfCases(p)
		if err != nil {
			return Reply{}, errFaulty
		}
		return growth(rungs, request, reader)
	}
	return Reply{}, fmt.Errorf("%q 요청을 알지 못합니다. 페이지를 새로 고쳐 주세요", request.Kind)
}

func limitsOf(allowed grading.Limits, output int) Limits {
	return Limits{Time: float64(allowed.Time.Milliseconds()), Memory: int64(allowed.Memory) << 20, Output: output}
}

// runOwn runs the reader's own input. An error says why the output was not compared.
func runOwn(p *problem.Problem, request Request, reader Reader) (Reply, error) {
	result := reader.Run(request.Input, limitsOf(p.Task().Limits.For(request.Language), ownOutputLimit))
	if result.Status != "finished" && (result.Near == "" || result.Sign != "") {
		reason, line := result.why(request.Language)
		if reason == nil {
			return Reply{}, nil
		}
		return Reply{Reason: reason.Korean(), Line: line}, nil
	}
	q, err := p.ReadOwn(request.Input)
	if err != nil {
		return Reply{}, err
	}
	expected, reason, err := p.Compare(q, result.Output)
	if err != nil {
		return Reply{}, errFaulty
	}
	reply := Reply{Expected: message.Clip(expected, longestShown)}
	if reason != nil {
		reply.Reason = reason.Korean()
	}
	return reply, nil
}

// judge takes called only in the function form.
func judge(p *problem.Problem, called *function.Program, request Request, reader Reader) (Reply, error) {
	allowed, isTimeFree := p.Task().Limits.For(request.Language), false
	progress := func(now grading.Progress) {
		isTimeFree = p.Task().OpenQueries && now.Passed == now.Total-1
		reader.Progress(now)
	}
	runner := func(input string, outputLimit int) (run.Outcome, error) {
		result := reader.Run(input, limitsOf(allowed, outputLimit))
		if isTimeFree && result.Near == "time" && result.Sign == "" { // it would pass in time or not
			result.Ending = Ending{Status: "finished"}
		}
		return result.outcome(request.Language), nil
	}
	options := grading.Options{Progress: progress, TimeLimit: allowed.Time, MemoryLimit: allowed.Memory, Source: request.Source}
	var judged function.Report
	var err error
	if called != nil {
		judged, err = called.Judge(runner, options)
	} else {
		judged.Report, err = p.Judge(runner, options)
	}
	if err != nil {
		return Reply{}, errFaulty
	}
	report := &judged.Report
	if report.Verdict == grading.TimeLimit && request.Language == grading.Python && !report.Endless {
		report.AddRemark(grading.PyPyUntried())
	}
	switch report.Verdict {
	case grading.WrongAnswer, grading.RuntimeError, grading.TimeLimit:
		explain(report, reader.Explain(report.Input))
	case grading.Unjudged:
		if report.SourceLine == 0 { // a run near the time limit may be slow for a known reason
			explain(report, reader.Explain(report.Input))
		}
	}
	input := report.Input
	if report.Verdict == grading.Unjudged { // its input is no counterexample, but may lead to a faulty line
		if report.SourceLine == 0 {
			input = ""
		}
		*report = grading.Report{Verdict: grading.Unjudged, Reason: report.Reason, Remark: report.Remark, SourceLine: report.SourceLine}
	}
	if lines := strings.Split(request.Source, "\n"); 0 < report.SourceLine && report.SourceLine <= len(lines) {
		report.Source = lines[report.SourceLine-1]
	}
	reply := Reply{Verdict: report.Verdict, Line: report.SourceLine, Seconds: report.Time.Seconds()}
	if len(input) <= longestShown {
		reply.Input = input
	}
	if called != nil {
		return withCall(reply, p, judged)
	}
	reply.Figure, err = markup(verdict.Figure(p, *report, nil))
	return reply, err
}

func explain(report *grading.Report, found *Explanation) {
	if found == nil {
		return
	}
	reason, line := found.why(grading.CPP)
	if found.Unjudged {
		report.Verdict, report.Reason = grading.Unjudged, reason
	} else {
		report.Remark = reason
	}
	// A crash keeps its own line.
	if found.Unjudged || report.SourceLine == 0 {
		report.SourceLine = line
	}
}

func (r Run) outcome(language grading.Language) run.Outcome {
	outcome := run.Outcome{Output: r.Output, Stderr: r.Stderr, Time: time.Duration(r.Time * float64(time.Millisecond))}
	switch r.Status {
	case "timeout":
		outcome.Ending, outcome.Fatal = run.TimedOut, true
	case "memory":
		outcome.Ending, outcome.Fatal = run.OutOfMemory, true
	case "flooded":
		outcome.Ending = run.Flooded
	case "crashed": // an overflow of the stack is too slow to repeat often
		outcome.Ending, outcome.Fatal = run.Crashed, cause.Named(r.Sign).Kind == cause.Stack
	case "unjudged":
		outcome.Ending, outcome.Fatal = run.CannotJudge, true
	}
	outcome.Reason, outcome.Line = r.why(language)
	return outcome
}

func markup(fig figure.Figure) (string, error) {
	view, err := fig.Render(context.Background(), figure.Request{}, nil)
	if err != nil {
		return "", err
	}
	return notebook.HTML(*view)
}
