package judge

import (
	"math/bits"
	"time"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/run"
)

const (
	functionTimeLimit = 2 * time.Second
	minStack          = 8 << 20
	stackPerCall      = 256
	functionBudget    = 1500
)

// Grade grades a Go function on the problem with the given number or name. The
// same function always gets the same report. It has the problem's own type:
//
//	11729                            func(n int) [][2]int, the moves
//	1914                             func(n int) string, the count in decimal
//	23250                            func(n, k int) (from, to int)
//	2630                             func(sheet [][]int) (white, gray int)
//	1992                             func(sheet [][]int) string
//	1780                             func(sheet [][]int) (minus, zero, plus int)
//	14601, 14600                     func(k, x, y int) [][]int
//	15990, 15989, 9095, 15988, 15991 func(n int) int
//	15993                            func(n int) (odd, even int)
//	12101                            func(n, k int) string, "-1" if there is none
//	15992, 16195                     func(n, m int) int
//	12100, 12094                     func(board [][]int) int
//
// or, for any problem, it is a func(io.Reader, io.Writer) that reads the input
// and writes the output. A call may use 2 s of processor time (more for 15988
// and 12094), 512 MB of heap, and enough stack for a memoised recursion.
//
// A stack overflow cannot be recovered from, so the function runs in a copy of
// the calling program, which starts at main and stops at this call. Whatever
// comes before the call therefore happens again, with its output dropped, and
// must lead to the same calls of Grade. The function's own prints are dropped
// too. Grade needs a Unix system.
//
// A rejected function is no error. An error means an unknown problem, a
// function of the wrong type, or a copy that could not be started.
func Grade(problem string, solution any) (Report, error) {
	p, err := Find(problem)
	if err != nil {
		return Report{}, err
	}
	function, answer, err := p.adapt(solution)
	if err != nil {
		return Report{}, err
	}

	call := nameCall(p, solution)
	if assignment, isWorker := currentAssignment(); isWorker {
		if assignment.Call == call {
			run.Serve(function, functionTimeLimit+p.extraTime, p.stackLimit())
		}
		return assignment.replay(call), nil
	}
	worker := &run.Worker{Assignment: assign(call)}
	defer worker.Stop()
	report, err := gradeWorker(p, answer, worker)
	if err == nil {
		remember(call, report)
	}
	return report, err
}

// stackLimit is no larger than needed, since a full stack is slow to unwind.
// Stacks grow by doubling, so it is a power of two.
func (p *Problem) stackLimit() int {
	return 1 << bits.Len(uint(max(minStack, stackPerCall*p.depth)-1))
}

func gradeWorker(p *Problem, answer answerFunc, worker *run.Worker) (Report, error) {
	t := trial{problem: p, answer: answer, run: worker.Call, progress: func(Progress) {}, budget: functionBudget}
	report, q, err := t.grade(p.cases(newRand(0)))
	if err != nil || report.Input == "" || t.died {
		return report, err
	}

	// One process answers many cases, so the fault may lie in what an earlier
	// call left behind. Then the counterexample alone would only puzzle.
	worker.Stop()
	alone, _, err := t.try(q)
	if err != nil {
		return Report{}, err
	}
	if alone.Verdict == Accepted {
		report.Reason = message.New(
			"%v. The function gets this input right on its first call, so reset the global variables that earlier calls change",
			"%v. 이 입력으로 처음 호출하면 맞습니다. 앞선 호출이 바꾼 전역 변수를 초기화했는지 확인해 보세요", report.Reason)
	}
	return report, nil
}
