// Package book makes the lessons' problems. They are an author's problems with
// a number, an English title, the original judge's limits and some tuning.
package book

import (
	"fmt"
	"math/rand/v2"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// An Entry is what the catalogue knows of a problem beyond its Spec. A limit in
// the Spec is the original judge's; leave out one that it does not state.
type Entry struct {
	Number      int
	English     string // the title
	NoAllowance bool   // the original judge gives slower languages no more time
	Tuning
}

// Tuning holds the optional quick answer, and the like. It replaces what an author's
// problem gets, so a limit above 2 s needs its ExtraTime, and deep recursion its Depth.
type Tuning = grading.Tuning

// Problem returns a problem of the catalogue.
func Problem(entry Entry, spec problem.Spec) *problem.Problem {
	p := grading.New(spec)
	p.Number, p.Title = entry.Number, message.New("%[1]s", "%[2]s", entry.English, spec.Title)
	p.Tune(func(t *grading.Task) {
		t.Tuning = entry.Tuning
		t.Limits.OriginalTime, t.Limits.OriginalMemory = t.TimeLimit > 0, t.MemoryLimit > 0
		t.Limits.NoAllowance = entry.NoAllowance
	})
	return p
}

// The rest helps to write cases.

// Line returns the values as a line of input.
func Line(values ...int) string {
	text := fmt.Sprint(values)
	return text[1:len(text)-1] + "\n"
}

// Counted returns a line with the number of rows, and then the rows.
func Counted(rows [][]int) string {
	return format.Collect(func(w *format.Writer) {
		w.Ints(len(rows))
		w.Rows(rows)
	})
}

// UpTo returns 1, 2 … n.
func UpTo(n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = i + 1
	}
	return values
}

// Between returns a value from low to high, both included.
func Between(random *rand.Rand, low, high int) int {
	return low + random.IntN(high-low+1)
}
