// Package run runs an untested solution in another process, so that whatever
// it does, the caller lives to report it.
package run

import (
	"errors"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/judge/cause"
	"github.com/algonote/algonote/internal/message"
)

// ErrNoAnswer says that a worker never came to its function.
var ErrNoAnswer = errors.New("the copy of the program gives no answer")

// An Ending is the way that a run ended.
type Ending int

// The endings of a run.
const (
	Finished Ending = iota
	TimedOut
	Flooded // wrote more than allowed
	Crashed
	Unwritten // panicked with "TODO"
	OutOfMemory
	Uncompiled  // the compiler's complaint is in Stderr
	CannotJudge // this way of running differs from a real judge's where it matters
	Mistyped    // a function returned what cannot be an answer
)

// An Outcome is the result of running a solution on one input.
type Outcome struct {
	Ending Ending
	Reason *message.Message // nil if Finished, or for a plain one
	Output string
	Stderr string // the end of a program's standard error
	Fatal  bool   // a worker died of it and must start again

	Cause cause.Kind // of a program's crash

	// These are zero where they are not known.
	Time   time.Duration
	Memory int64            // the peak, in bytes
	Line   int              // where the reader's code failed, from 1
	Source string           // the text of that line
	Place  *message.Message // a sentence that says where that line is
	Prints string           // the start of what a function printed
}

// Enough of a flood is kept to show what it consists of.
const floodSample = 1000

func flooded(output string) Outcome {
	return Outcome{
		Ending: Flooded,
		Reason: message.New("the output is far longer than the answer", "출력이 정답보다 훨씬 깁니다"),
		Output: strings.ToValidUTF8(output[:min(len(output), floodSample)], ""),
	}
}

// A cappedWriter keeps the first limit bytes, and calls overflow on any more.
type cappedWriter struct {
	text     strings.Builder
	limit    int
	full     bool
	overflow func()
}

func (w *cappedWriter) Write(p []byte) (int, error) {
	room := w.limit - w.text.Len()
	w.text.Write(p[:min(len(p), room)])
	if len(p) > room {
		w.full = true
		w.overflow()
	}
	return len(p), nil
}

// A tailWriter keeps the last limit bytes.
type tailWriter struct {
	text  []byte
	limit int
}

func (w *tailWriter) Write(p []byte) (int, error) {
	w.text = append(w.text, p...)
	w.text = w.text[max(len(w.text)-w.limit, 0):]
	return len(p), nil
}
