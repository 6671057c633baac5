package grading

import (
	"errors"
	"flag"
	"path/filepath"
	"reflect"
	"runtime"
	"unsafe"

	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// A function is graded in a worker: a second run of the program, which stops at
// the same call. A program may take another path the second time, and then the
// worker has another closure or other variables. So a snapshot, which surely has
// the right ones but cannot run every function, must come to the same verdict.

// functionStack holds a recursion a million calls deep.
const functionStack = 256 << 20

// A process calls a function again and again, until it is stopped.
type process interface {
	Call(input string, outputLimit int) (run.Outcome, error)
	Stop() (prints string)
}

// here is this process.
type here struct{ run.Function }

func (h here) Call(input string, outputLimit int) (run.Outcome, error) {
	return h.CallHere(input, outputLimit)
}

func (here) Stop() string { return "" }

// A candidate is a function and the trial that it is to be given.
type candidate struct {
	run.Function
	trial    trial
	cases    []string
	captures bool // it is a closure over variables, so its code does not identify it
}

func (p *Problem) gradeFunction(solution any, budget int) (Report, error) {
	c, err := p.adapt(solution)
	if err != nil {
		return Report{}, err
	}
	if !run.CanStartWorkers {
		return Report{}, message.New("grading a function needs Linux, macOS or WSL", "함수를 채점하려면 Linux, macOS 또는 WSL이 필요합니다")
	}
	code := reflect.ValueOf(solution).Pointer()
	file, _ := runtime.FuncForPC(code).FileLine(code)
	c.TimeLimit, c.MaxStack, c.Folder = p.task.Limits.ofFunction(), functionStack, filepath.Dir(file)
	c.trial.budget, c.captures = budget, captures(solution)

	call := nameCall(p, code)
	if assignment, isWorker := currentAssignment(); isWorker {
		if assignment.Call == call {
			c.Serve()
		}
		return assignment.replay(call)
	}
	var report Report
	if c.cases, _, err = p.Cases(0); err == nil {
		report, err = c.grade(call)
	}
	remember(call, report, err)
	return report, err
}

// captures reports whether a function value was made while the program ran. The
// others lie side by side in the executable, far from the heap.
func captures(function any) bool {
	address := func(f any) int64 { return int64((*[2]uintptr)(unsafe.Pointer(&f))[1]) }
	distance := address(function) - address(New)
	return max(distance, -distance) > 1<<28
}

func (c *candidate) grade(call string) (Report, error) {
	snapshot := &run.Snapshot{Function: c.Function}
	// A second run of a test would run the earlier tests again.
	if flag.Lookup("test.run") != nil {
		g, err := c.gradeIn(snapshot)
		if errors.Is(err, run.ErrNoAnswer) {
			g, err = c.gradeIn(here{c.Function})
		}
		return g.Report, err
	}

	g, err := c.gradeIn(&run.Worker{Function: c.Function, Assignment: assign(call)})
	if err == nil {
		if c.confirms(g, snapshot) {
			return g.Report, nil
		}
	} else if !errors.Is(err, run.ErrNoAnswer) {
		return Report{}, err
	}
	if g, err = c.gradeIn(snapshot); errors.Is(err, run.ErrNoAnswer) {
		return Report{}, message.New(
			"grading runs the program again, and cannot be sure that the second run came to this call with the same function; "+
				"grade a top-level function, outside any goroutine or loop over a map, and make the same calls on every run",
			"채점은 셀을 처음부터 다시 실행하는데, 이번에도 같은 함수로 이 채점 호출에 이르렀는지 확인할 수 없습니다. "+
				"최상위에 선언한 함수를 고루틴이나 맵 순회 밖에서 채점하고, 실행할 때마다 같은 호출을 하도록 고쳐 주세요")
	}
	return g.Report, err
}

// graded is a report with what it takes to confirm it.
type graded struct {
	Report
	evidence []string // inputs that lead a fresh process to the verdict
	lethal   bool     // the function took its process with it
}

func (c *candidate) gradeIn(in process) (graded, error) {
	defer in.Stop()
	t := c.trial
	t.run = in.Call
	report, err := t.grade(c.cases)
	if err != nil {
		return graded{}, err
	}
	g := graded{report, c.cases[:min(report.Passed+1, len(c.cases))], t.died}
	if report.Input == "" {
		return g, nil
	}
	if g.lethal {
		g.evidence = []string{report.Input}
		return g, nil
	}

	// One process answers many cases, so the fault may lie in what an earlier
	// call left behind. Then the counterexample alone would only puzzle.
	in.Stop()
	alone, err := t.tryText(report.Input)
	if err != nil {
		return graded{}, err
	}
	if alone.Verdict == Accepted {
		g.Reason = message.New(
			"%v. The function gets this input right on its first call, so reset the global variables that earlier calls change",
			"%v. 이 입력으로 처음 호출하면 맞습니다. 앞선 호출이 바꾼 전역 변수를 초기화했는지 확인해 보세요", report.Reason)
	} else {
		g.Prints = in.Stop()
	}
	if alone.Verdict == report.Verdict && alone.Actual == report.Actual {
		g.evidence = []string{report.Input}
	}
	return g, nil
}

// confirms reports whether the caller's own function has the worker's verdict.
func (c *candidate) confirms(g graded, snapshot process) bool {
	agrees, err := c.reproduces(g, snapshot)
	switch {
	case err == nil:
		return agrees
	case !c.captures:
		return true
	case g.lethal:
		return run.CanSnapshot // it did not come to an end there either
	}
	agrees, _ = c.reproduces(g, here{c.Function})
	return agrees
}

func (c *candidate) reproduces(g graded, in process) (bool, error) {
	defer in.Stop()
	t := c.trial
	t.run = in.Call
	for _, input := range g.evidence {
		report, err := t.tryText(input)
		if err != nil {
			return false, err
		}
		if report.Verdict != Accepted {
			return report.Verdict == g.Verdict && (input != g.Input || len(g.evidence) > 1 || report.Actual == g.Actual), nil
		}
	}
	return g.Verdict == Accepted, nil
}

func (t *trial) tryText(input string) (Report, error) {
	q, err := t.problem.readCase(input)
	if err != nil {
		return Report{}, err
	}
	report, _, err := t.try(q)
	return report, err
}
