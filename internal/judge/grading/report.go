package grading

import (
	"time"

	"github.com/algonote/algonote/internal/message"
)

// A Verdict is the judge's decision on a solution.
type Verdict string

// The verdicts, which package problem documents.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong-answer"
	TimeLimit    Verdict = "time-limit"
	MemoryLimit  Verdict = "memory-limit"
	OutputLimit  Verdict = "output-limit"
	RuntimeError Verdict = "runtime-error"
	CompileError Verdict = "compile-error"
	NotSolved    Verdict = "not-solved"
	Unjudged     Verdict = "unjudged"
)

// VerdictName returns a verdict as judges word it.
func VerdictName(verdict Verdict) *message.Message {
	switch verdict {
	case Accepted:
		return message.New("accepted", "맞았습니다")
	case WrongAnswer:
		return message.New("wrong answer", "틀렸습니다")
	case TimeLimit:
		return message.New("time limit", "시간 초과")
	case MemoryLimit:
		return message.New("memory limit", "메모리 초과")
	case OutputLimit:
		return message.New("output limit", "출력 초과")
	case RuntimeError:
		return message.New("runtime error", "런타임 에러")
	case CompileError:
		return message.New("compile error", "컴파일 에러")
	case NotSolved:
		return message.New("not solved yet", "아직 풀지 않았습니다")
	}
	return message.New("cannot be judged here", "여기서는 채점할 수 없습니다")
}

// A Report is the result of grading. Its texts are whole, so they can be
// megabytes long when only a large input fails.
type Report struct {
	Verdict Verdict
	Reason  *message.Message // never nil
	Passed  int              // cases passed before the first that failed
	Total   int              // cases in all

	// The counterexample; empty for Accepted, NotSolved and CompileError.
	Input    string // in the problem's input format
	Expected string // where many answers are right, one of them
	Actual   string // for OutputLimit, only the start
	Line     int    // the first line of Actual that differs, from 1; or 0
	Stderr   string // what a program wrote to standard error, or the compiler

	// Remark is nil, or advice: that a run came near a limit, that only very many
	// queries were too slow, what made the time run out, or where a function stopped.
	Remark *message.Message
	// Endless says of a time-out that the input's size does not explain it.
	Endless bool

	SourceLine int    // where the reader's code failed, from 1; or 0. In a notebook, within its declaration
	Source     string // the text of that line, for a function
	Prints     string // the start of what a function printed on the counterexample

	// Evidence is what a wrong solution printed for several small inputs; see CollectEvidence.
	Evidence []Answer

	// The most that a program used on any case; 0 for a function, or if unknown.
	Time   time.Duration
	Memory int64 // in bytes
}

// Progress tells how far a check has come.
type Progress struct {
	Passed, Total int
	Shrinking     bool // a case failed, and a smaller one is being looked for
}
