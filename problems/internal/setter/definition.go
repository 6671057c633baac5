// Package setter is what the book's problems share: the type that defines one,
// helpers that write cases, and the parts that a family of problems has in common.
package setter

import (
	"io/fs"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// A Definition is a problem of the book: an author's problem with a number, an
// English title, texts in files and some tuning.
type Definition struct {
	Number  int
	English string // the title
	Files   fs.FS  // the statements, hints and samples; package problems names them
	Spec    problem.Spec
	Tuning  Tuning
	// Right holds functions, by name, that must be accepted as Spec.Solution is.
	// They are written as a learner would, and share nothing with package algo.
	Right map[string]any
}

// Tuning holds the optional quick answer, and the like.
type Tuning = grading.Tuning

// Times replace the usual allowance of time for the languages that they name.
type Times = map[grading.Language]time.Duration

// The languages of [Times].
const (
	Python     = grading.Python
	Java       = grading.Java
	Go         = grading.Go
	JavaScript = grading.JavaScript
)

// InEveryLanguage gives no language an allowance.
func InEveryLanguage(limit time.Duration) Times {
	return Times{Python: limit, Java: limit, Go: limit, JavaScript: limit}
}

// Problem makes the problem. Its files are read when it is first used.
func (d Definition) Problem() *problem.Problem {
	p := grading.New(d.Spec)
	p.Number, p.Title = d.Number, message.New("%[1]s", "%[2]s", d.English, d.Spec.Title)
	p.Tune(func(t *grading.Task) {
		t.Tuning, t.Limits.Times = d.Tuning, d.Tuning.Times
		t.Wrong = bareSolutions(d.Spec.Wrong)
		t.Statement, t.EnglishStatement = strings.TrimSpace(d.read("statement.md")), strings.TrimSpace(d.read("statement.en.md"))
		for _, hint := range strings.Split("\n"+d.read("hints.md"), "\n- ")[1:] {
			t.Hints = append(t.Hints, strings.TrimSpace(hint))
		}
		samples, _ := fs.ReadDir(d.Files, "samples") // the catalogue's test reports what is missing
		for _, sample := range samples {
			t.Samples = append(t.Samples, d.read("samples/"+sample.Name()))
		}
	})
	return p
}

func (d Definition) read(name string) string {
	content, _ := fs.ReadFile(d.Files, name) // the catalogue's test reports what is missing
	return string(content)
}
