// Package parts holds what the book's lessons share beyond the kit: names that
// the engine and old links know, inputs in the judge's formats, and players
// that follow algo's taught forms.
package parts

import (
	"fmt"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

// A Figure is a figure of the kit that the shared engine draws. Saved notebooks
// and links hold its name and those of its controls, so they must never change.
type Figure struct {
	Name, Title string
	Draw        func(*kit.Frame)
}

// Plain returns the figure as the engine takes it.
func (fig Figure) Plain() figure.Figure {
	return trace.Figure(fig.Name, fig.Title, func(h *trace.Handle) { fig.Draw((*kit.Frame)(h)) })
}

// Show displays a figure, with the given names and values as its parameters.
func Show(fig Figure, namesAndValues ...any) {
	params := figure.Params{}
	for i := 0; i < len(namesAndValues); i += 2 {
		params[namesAndValues[i].(string)] = fmt.Sprint(namesAndValues[i+1])
	}
	notebook.Show(fig.Plain(), params)
}

// Inner opens what the kit is built on: hand-drawn scenes, buttons, and state
// that has no control.
func Inner(f *kit.Frame) *trace.Run { return (*trace.Handle)(f).Run() }

// Key gives the next control a name other than its label, for links made before
// the label was what it is.
func Key(f *kit.Frame, name string) *kit.Frame {
	Inner(f).Key = name
	return f
}

// Check ends the drawing if there is an error.
func Check(f *kit.Frame, err error) { Inner(f).Check(err) }

// LogSwitch adds the switch of a chart's scale.
func LogSwitch(f *kit.Frame, on bool) bool { return Key(f, "log").Switch("로그 눈금", on) }
