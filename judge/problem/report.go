package problem

import "github.com/algonote/algonote/internal/judge/grading"

// A Verdict is the judge's decision on a solution. It is a string.
type Verdict = grading.Verdict

// The verdicts.
const (
	Accepted     = grading.Accepted     // "accepted"
	WrongAnswer  = grading.WrongAnswer  // "wrong-answer"
	TimeLimit    = grading.TimeLimit    // "time-limit"
	MemoryLimit  = grading.MemoryLimit  // "memory-limit", of a program
	OutputLimit  = grading.OutputLimit  // "output-limit"
	RuntimeError = grading.RuntimeError // "runtime-error": a crash; of a function, too much memory as well
	CompileError = grading.CompileError // "compile-error"
	NotSolved    = grading.NotSolved    // "not-solved": the function called panic("TODO")
	Unjudged     = grading.Unjudged     // "unjudged": it cannot be judged here, as in a browser
)

// A Report is the result of grading. Its texts are whole, so they can be
// megabytes long when only a large input fails. It has these fields:
//
//	Verdict       Verdict
//	Reason        *Message // never nil
//	Remark        *Message // advice, or nil
//	Passed, Total int      // cases passed before the first that failed, and in all
//
//	Input, Expected, Actual string // the counterexample, if there is one
//	Line                    int    // the first line of Actual that differs, or 0
//	Stderr                  string // what a program wrote to standard error
//
//	SourceLine int    // where the reader's code failed, or 0
//	Source     string // the text of that line, for a function
//	Prints     string // the start of what a function printed on the counterexample
//
//	Time   time.Duration // the most that a program used on any case, or 0
//	Memory int64         // likewise, in bytes
type Report = grading.Report

// Progress tells how far a check has come. It has these fields:
//
//	Passed, Total int
//	Shrinking     bool // a case failed, and a smaller one is being looked for
type Progress = grading.Progress
