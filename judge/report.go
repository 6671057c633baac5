package judge

// A Verdict is the judge's decision on a solution.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong-answer"
	TimeLimit    Verdict = "time-limit"
	OutputLimit  Verdict = "output-limit"
	RuntimeError Verdict = "runtime-error" // a crash, endless recursion or too much memory
	NotSolved    Verdict = "not-solved"    // the function called panic("TODO")
)

// A Report is the result of grading. Its texts are whole, so they can be
// megabytes long when only a large input fails.
type Report struct {
	Verdict Verdict
	Reason  *Message // never nil
	Passed  int      // cases passed before the first that failed
	Total   int      // cases in all

	// The counterexample; empty for Accepted and NotSolved.
	Input    string // in the problem's input format
	Expected string // for a tiling, one of the right answers
	Actual   string // for OutputLimit, only the start
	Line     int    // the first line of Actual that differs, from 1; or 0
	Stderr   string // the end of what a program wrote to standard error
}
