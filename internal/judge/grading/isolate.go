package grading

import (
	"errors"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"

	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// A function is graded in a worker: a second run of the program, which stops at
// the same call. A program may take another path the second time, and then the
// worker has another closure or other variables. So the caller's own function must
// come to the same verdict, on inputs that the worker has shown it to survive.

// functionStack holds a recursion a million calls deep.
const functionStack = 256 << 20

// A candidate is a function and the trial that it is to be given.
type candidate struct {
	run.Function
	trial trial
	cases []string
}

// gradeFunction with no budget for shrinking grades one of the problem's own wrong
// solutions, which the problem's name identifies.
func (p *Problem) gradeFunction(solution any, budget int) (Report, error) {
	c, err := p.adapt(solution)
	if err != nil {
		return Report{}, err
	}
	if !run.CanStartWorkers {
		return Report{}, message.New("grading a function needs Linux, macOS or WSL", "함수를 채점하려면 Linux, macOS 또는 WSL이 필요합니다")
	}
	code, caller := runtime.FuncForPC(reflect.ValueOf(solution).Pointer()), run.CallerNow()
	file, _ := code.FileLine(code.Entry())
	c.TimeLimit, c.MaxStack, c.Folder = p.task.Limits.ofFunction(), functionStack, filepath.Dir(file)
	c.trial.budget = budget

	call, isRepeat := nameCall(caller.Test(), p.Name, code.Name())
	if assignment, isWorker := currentAssignment(); isWorker {
		if assignment.Call == call {
			c.Serve()
		}
		return assignment.replay(call)
	}
	var g graded
	if c.cases, _, err = p.Cases(0); err == nil {
		g, err = c.gradeIn(&run.Worker{Function: c.Function, Arguments: caller.Arguments(), Assignment: assign(call)})
	}
	switch {
	case errors.Is(err, run.ErrNoAnswer):
		err = unconfirmed(message.New("it never came to this call", "이 채점 호출에 이르지 못했습니다"))
	case err != nil, budget == 0:
	case !g.lethal:
		// Muting is for the whole process, so it would swallow what other goroutines print.
		g.Report, err = c.confirm(g, g.printed && !caller.IsInGoroutine())
	case (isRepeat || run.MayCapture(code)) && caller.MayBeUnordered():
		err = unconfirmed(message.New("%v, but in a loop or a goroutine that may have been another function",
			"%v. 그러나 반복문이나 고루틴 안이라서 다른 함수였을 수 있습니다", g.Reason))
	}
	if err != nil {
		g.Report = Report{}
	}
	remember(call, g.Report, err)
	return g.Report, err
}

func unconfirmed(secondRun *message.Message) error {
	return message.New(
		"grading runs the program a second time, and cannot confirm what happened there (%v); "+
			"grade a top-level function, outside any loop or goroutine, and give the variables that it reads the same values on every run",
		"채점은 셀을 처음부터 다시 실행하는데, 그 결과를 확인할 수 없습니다(%v). "+
			"최상위에 선언한 함수를 반복문과 고루틴 밖에서 채점하고, 함수가 읽는 변수가 실행할 때마다 같은 값이 되도록 고쳐 주세요", secondRun)
}

// graded is a report with what it takes to confirm it.
type graded struct {
	Report
	proof       []string // inputs that lead a fresh process to the verdict
	lethal      bool     // one of them took the process with it
	standsAlone bool     // the counterexample fails on a first call
	printed     bool
}

func (c *candidate) gradeIn(worker *run.Worker) (g graded, err error) {
	defer func() {
		worker.Stop()
		g.printed = worker.Printed
	}()
	t, lethal := c.trial, map[string]bool{}
	t.run = func(input string, outputLimit int) (run.Outcome, error) {
		outcome, err := worker.Call(input, outputLimit)
		if outcome.Fatal {
			lethal[input] = true
		}
		return outcome, err
	}
	if g.Report, err = t.grade(c.cases); err != nil {
		return g, err
	}
	g.proof, g.lethal = c.cases[:min(g.Passed+1, len(c.cases))], len(lethal) > 0
	if g.Input == "" || lethal[g.Input] {
		return g, nil
	}

	// One process answers many cases, so the fault may lie in what an earlier
	// call left behind. Then the counterexample alone would only puzzle.
	worker.Stop()
	alone, err := t.tryText(g.Input)
	if err != nil {
		return g, err
	}
	if alone.Verdict == Accepted {
		g.Reason = message.New(
			"%v. The function gets this input right on its first call, so reset the global variables that earlier calls change",
			"%v. 이 입력으로 처음 호출하면 맞습니다. 앞선 호출이 바꾼 전역 변수를 초기화했는지 확인해 보세요", g.Reason)
		return g, nil
	}
	g.Prints, g.standsAlone = worker.Stop(), true
	if len(lethal) > 0 {
		g.proof, g.lethal = nil, lethal[g.Input]
	}
	// A function that answers by chance, say by a map's order, may need the other inputs.
	g.proof = slices.Concat([]string{g.Input}, g.proof)
	return g, nil
}

// confirm calls the function in this process, until it fails as the worker's did.
func (c *candidate) confirm(g graded, mutes bool) (Report, error) {
	if mutes {
		defer run.Mute()()
	}
	t, here := c.trial, c.Function
	here.TimeLimit *= 4 // the rest of this process is counted too
	t.run = here.CallHere
	mine := Report{Verdict: Accepted}
	for i := 0; i < len(g.proof) && mine.Verdict == Accepted; i++ {
		var err error
		if mine, err = t.tryText(g.proof[i]); err != nil {
			return Report{}, err
		}
	}
	switch {
	case mine.Verdict != g.Verdict:
		return Report{}, unconfirmed(message.New("it gave %v, and this run gives %v", "다시 실행했을 때는 '%v', 이번 실행에서는 '%v'입니다",
			VerdictName(g.Verdict), VerdictName(mine.Verdict)))
	case g.standsAlone && (mine.Input != g.Input || mine.Actual != g.Actual):
		return mine.withTotals(g.Report), nil
	}
	return g.Report, nil
}

func (t *trial) tryText(input string) (Report, error) {
	q, err := t.problem.readCase(input)
	if err != nil {
		return Report{}, err
	}
	report, _, err := t.try(q)
	return report, err
}
