// Package lesson is what a lesson of the book declares, and the few things that
// several of them draw alike. A lesson is the package lessons/NAME, which has:
//
//	func Chapters() []lesson.Chapter       // its notebooks
//	func Figures() []lesson.Figure         // what the engine draws for them
//	func Drawings() map[int]any            // optional: for kit.Illustrate, by problem
//	func Ladders() map[int]*lesson.Ladder  // optional: by problem
//
// They are separate functions so that a program links only those that it calls.
// CONTRIBUTING.md is the manual.
package lesson

import (
	"fmt"
	"maps"

	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

// A Chapter is one notebook of a lesson. Most lessons have one.
type Chapter struct {
	Notebook  string // its file in notebooks/, without .ipynb
	Title     string // its heading, or a part of that
	Teaches   string // one line for the front page
	Part      int    // where the front page lists it; 0 for nowhere
	Problems  []int  // those that it states, in its order
	Thumbnail Figure // the front page shows its first view
}

// A Figure is a figure of the kit that the book's engine draws. Saved notebooks and
// links hold its name and the labels of its controls, so those must never change.
type Figure struct {
	Name, Title string
	Draw        func(*kit.Frame)

	start figure.Params
}

// With returns the figure with a control or a state set for its first picture.
func (fig Figure) With(label string, value any) Figure {
	name := releasedName(fig.Name, label)
	if name == "" {
		name = "_" + label
	}
	return fig.with(name, value)
}

// At returns the player with its first picture at a step.
func (fig Figure) At(step int) Figure { return fig.with("step", step) }

func (fig Figure) with(name string, value any) Figure {
	start := figure.Params{}
	maps.Copy(start, fig.start)
	start[name], fig.start = fmt.Sprint(value), start
	return fig
}

// Show displays the figure as the output of a cell.
func (fig Figure) Show() { notebook.Show(fig.Plain(), fig.start) }

// Start returns the parameters of the first picture, for the front page and for tests.
func (fig Figure) Start() map[string]string { return fig.start }

// Plain returns the figure as the engine and the tests take it.
func (fig Figure) Plain() figure.Figure {
	return trace.Figure(fig.Name, fig.Title, func(h *trace.Handle) {
		h.Run().Rename = func(label string) string { return releasedName(fig.Name, label) }
		fig.Draw((*kit.Frame)(h))
	})
}

// A Ladder is a problem's inputs as one size grows. The practice panel counts the
// calls of a reader's program on them, beside those of the lesson's own.
//
//	Axis   string                 // the size's name
//	Sizes  []int                  // rising, and few
//	Input  func(size int) string
//	Drawn  int                    // the size that is stepped through when the reader gives no input
//	Taught []Way                  // may be empty
type Ladder = practice.Ladder

// A Way is a recursion that a lesson teaches.
//
//	Name string
//	Run  func(size int) // reports its calls with kit.Call
type Way = practice.Way
