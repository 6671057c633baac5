package grading

import (
	"cmp"
	"time"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// A Runner runs a solution on one input, and stops it when it passes its time
// or writes more than outputLimit bytes. It may block. An error ends the grading.
type Runner func(input string, outputLimit int) (run.Outcome, error)

// Options adjust [Problem.Judge]. The zero value is ready to use.
type Options struct {
	Seed        uint64
	Progress    func(Progress) // called before each case, and once before shrinking
	TimeLimit   time.Duration  // the runner's, for a remark on a run that came near it
	MemoryLimit int            // in MB; 0 for none
	Source      string         // the program's text, if known
	// Arrange may put the cases in another order.
	Arrange func(cases []string)
	// Diagnose may add to the report on a rejection. With passes, it can try
	// another runner on the counterexample.
	Diagnose func(report *Report, passes func(Runner) bool)
}

// Judge grades a program. It starts no goroutine and no process.
func (p *Problem) Judge(runner Runner, options Options) (Report, error) {
	cases, many, err := p.Cases(options.Seed)
	if err != nil {
		return Report{}, err
	}
	if options.Arrange != nil {
		options.Arrange(cases)
	}
	t := trial{Options: options, problem: p, answer: p.answer, run: runner, budget: programBudget}
	if many != "" {
		cases, t.lenientOnLast = append(cases, many), p.task.OpenQueries
	}
	report, err := t.grade(cases)
	report.AddRemark(uncalledSolution(options.Source, report))
	if err == nil && options.Diagnose != nil && report.Input != "" && report.Verdict != Unjudged {
		options.Diagnose(&report, func(other Runner) bool {
			again, err := (&trial{Options: options, problem: p, answer: p.answer, run: other}).tryText(report.Input)
			return err == nil && again.Verdict == Accepted
		})
	}
	return report, err
}

// A trial is the grading of one solution.
type trial struct {
	Options
	problem       *Problem
	answer        answerFunc
	run           Runner
	budget        int  // for shrinking
	lenientOnLast bool // the last case may run out of time
	timedApart    bool // each query has its own time

	passing map[string]bool // inputs that need not be run again
	passed  []passedCase
}

// grade returns the report on the cases and, if one fails, its shrunken form.
func (t *trial) grade(cases []string) (Report, error) {
	if t.Progress == nil {
		t.Progress = func(Progress) {}
	}
	total := Report{Total: len(cases)}
	var unjudged *Report
	for i, text := range cases {
		t.Progress(Progress{Passed: i, Total: len(cases)})
		q, err := t.problem.readCase(text)
		if err != nil {
			return Report{}, err
		}
		report, _, err := t.try(q)
		if err != nil {
			return Report{}, err
		}
		if report.Verdict == TimeLimit && t.lenientOnLast && i == len(cases)-1 {
			total.Total, total.Remark = i, slowWithManyQueries(q.Numbers[0])
			break
		}
		total.Time, total.Memory = max(total.Time, report.Time), max(total.Memory, report.Memory)
		switch report.Verdict {
		case Accepted:
			total.Passed++
			t.passed = append(t.passed, passedCase{t.problem.task.Layout.Size(q), report.Time})
		case Unjudged: // a later case may still show a fault
			unjudged = cmp.Or(unjudged, &report)
		default:
			report, err = t.explain(q, report, Progress{Passed: i, Total: len(cases), Shrinking: true})
			report.Evidence = t.evidence(report, cases)
			return report.withTotals(total), err
		}
	}
	if unjudged != nil {
		return unjudged.withTotals(total), nil
	}
	total.Verdict, total.Reason = Accepted, message.New("all %d cases passed", "테스트 %d개를 모두 통과했습니다", total.Total)
	total.Remark = sentences(total.Remark, t.nearLimits(total))
	return total, nil
}

func (r Report) withTotals(total Report) Report {
	r.Passed, r.Total, r.Time, r.Memory = total.Passed, total.Total, total.Time, total.Memory
	return r
}

// explain makes the report on a failed case as useful as it can.
func (t *trial) explain(q format.Question, report Report, shrinking Progress) (Report, error) {
	switch report.Verdict {
	case TimeLimit: // the size at which time runs out depends on the machine
		return t.explainTimeOut(q, report)
	case WrongAnswer, OutputLimit, RuntimeError:
		t.Progress(shrinking)
		return t.shrink(q, report)
	}
	return report, nil
}

// try runs the solution on one question.
func (t *trial) try(q format.Question) (report Report, cost int, err error) {
	input := t.problem.task.Layout.Text(q)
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
	}
	if t.MemoryLimit > 0 && outcome.Memory > int64(t.MemoryLimit)<<20 && outcome.Ending != run.OutOfMemory {
		outcome.Ending, outcome.Reason = run.OutOfMemory, nil
	}

	report = Report{
		Stderr: outcome.Stderr, SourceLine: outcome.Line, Source: outcome.Source, Prints: outcome.Prints,
		Remark: outcome.Place, Time: outcome.Time, Memory: outcome.Memory,
	}
	if outcome.Ending == run.Finished {
		if report.Line, report.Reason, err = t.problem.compare(q, expected, outcome.Output); err != nil {
			return Report{}, 0, err
		}
		if report.Verdict = WrongAnswer; report.Reason == nil {
			if t.passing == nil {
				t.passing = map[string]bool{}
			}
			t.passing[input] = true
			return Report{Verdict: Accepted, Time: outcome.Time, Memory: outcome.Memory}, cost, nil
		}
	} else {
		report.Verdict, report.Reason = t.verdictOn(outcome.Ending)
		report.Reason = cmp.Or(outcome.Reason, report.Reason)
	}
	if report.Verdict != NotSolved && report.Verdict != CompileError {
		report.Input, report.Expected, report.Actual = input, expected, outcome.Output
	}
	return report, cost, nil
}

// verdictOn also returns a plain reason, for a runner that gives none.
func (t *trial) verdictOn(ending run.Ending) (Verdict, *message.Message) {
	switch ending {
	case run.TimedOut:
		return TimeLimit, message.New("the program did not end in time", "프로그램이 제한 시간 안에 끝나지 않았습니다")
	case run.OutOfMemory:
		if t.MemoryLimit > 0 {
			return MemoryLimit, message.New("the program used more than %d MB of memory", "메모리를 %d MB보다 많이 썼습니다", t.MemoryLimit)
		}
		return MemoryLimit, message.New("the program ran out of memory", "메모리를 너무 많이 썼습니다")
	case run.Flooded:
		return OutputLimit, message.New("the output is far longer than the answer", "출력이 정답보다 훨씬 깁니다")
	case run.Unwritten:
		return NotSolved, message.New(`replace panic("TODO") with your solution`, `panic("TODO") 자리에 풀이를 써 보세요`)
	case run.Uncompiled:
		return CompileError, message.New("the program does not compile", "프로그램이 컴파일되지 않습니다")
	case run.Mistyped:
		return WrongAnswer, message.New("the result has the wrong type", "반환값의 타입이 맞지 않습니다")
	case run.CannotJudge:
		return Unjudged, message.New("the program runs differently here than on a real judge", "여기서는 프로그램이 실제 채점 환경과 다르게 실행됩니다")
	}
	return RuntimeError, message.New("the program crashed", "프로그램이 비정상 종료했습니다")
}
