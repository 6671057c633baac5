package practice

import (
	"cmp"
	"strings"

	"github.com/algonote/algonote/internal/judge/cause"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
)

// A Reader runs the reader's program. Its results mirror web/practice/languages/types.d.ts.
type Reader interface {
	Run(input string, limits Limits) Run
	// Explain runs the program again with checks, and returns what they found, or nil.
	Explain(input string) *Explanation
	// Count runs the program and counts the calls of its own functions.
	Count(input string) Count
	Progress(grading.Progress)
}

// Limits are those of one run, on a judge.
type Limits struct {
	Time   float64 `json:"timeLimit"`   // in milliseconds
	Memory int64   `json:"memoryLimit"` // in bytes
	Output int     `json:"outputLimit"`
}

// An Ending says how the program stopped.
type Ending struct {
	Status string // finished, timeout, memory, flooded, crashed or unjudged
	Cause  string // why it is unjudged
	Sign   string // of a crash, in the words of a native run
	Line   int    // where Stderr does not tell it
	Stderr string
}

// why returns the cause of a crash or of an unjudged run, or nil, and the reader's line, or 0.
func (e Ending) why(language grading.Language) (reason *message.Message, line int) {
	var sentences []string
	if e.Sign != "" {
		sentences = append(sentences, cause.Of(e.Stderr, e.Sign).Message().Korean()+".")
		file := map[grading.Language]string{grading.Python: "main.py", grading.CPP: "main.cpp", grading.Go: "main.go"}[language]
		line = cause.Line(file, e.Stderr)
	}
	if text := strings.TrimSpace(strings.Join(append(sentences, e.Cause), " ")); text != "" {
		reason = message.Plain(text)
	}
	return reason, cmp.Or(e.Line, line)
}

// A Run is the program's result on one input.
type Run struct {
	Ending
	Output string
	Time   float64 // the estimate of a judge's, in milliseconds
	Near   string  // time or memory, if it ended too near that limit to be judged
}

// An Explanation names a fault that the program did not stop at.
type Explanation struct {
	Ending
	Unjudged bool // a real judge may have run it differently
}

// A Count is the program's calls on one input.
type Count struct {
	Ending
	Stopped   string // steps or depth, if it had too many to go on counting
	Functions []Function
}

// A Function of the reader's is recursive if its Depth is more than 1.
type Function struct {
	Name         string
	Calls, Depth int
}
