package kit

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Sequence shows the elements of a slice, which your code marks by index.
type Sequence struct {
	marks
	frame *Frame
}

// Mark highlights elements in the next step.
func (s *Sequence) Mark(indexes ...int) {
	for _, i := range indexes {
		s.accent(s.frame.run(), place{0, i}, scene.Written)
	}
}

// Paint colours the place of an index from now on.
func (s *Sequence) Paint(index int, colour Colour) {
	s.fills.Set(place{0, index}, s.frame.fill(colour))
}

// Hide is [Grid.Hide] for an element.
func (s *Sequence) Hide(index int) { s.hide(s.frame.run(), place{0, index}) }

// StackOf adds an upright view of a slice, with its last element on top. Pass the
// slice's address, and the view follows as your code pushes and pops. Of more than
// 12 elements it shows the top. For the calls that are open, see [Frame.Stack].
func (f *Frame) StackOf(title string, slice any) *Sequence {
	return f.container(title, slice, func(c scene.Container, texts []string) figure.Panel {
		slices.Reverse(texts)
		c.Label = fmt.Sprint(title, ", 위에서부터 ", texts)
		return figure.Panel{Span: figure.Third, Scene: c.Stack(), Table: numbered("위에서부터", texts)}
	})
}

// Queue adds a view of a slice whose first element is the next to leave. Pass the
// slice's address, and the view follows as your code changes either end.
func (f *Frame) Queue(title string, slice any) *Sequence {
	return f.container(title, slice, func(c scene.Container, texts []string) figure.Panel {
		c.Label = fmt.Sprint(title, ", 앞에서부터 ", texts)
		s := c.Queue()
		return figure.Panel{Span: spanOf(s), Scene: s, Table: numbered("앞에서부터", texts)}
	})
}

func (f *Frame) container(title string, slice any, draw func(c scene.Container, texts []string) figure.Panel) *Sequence {
	s := &Sequence{f.newMarks(), f}
	most, widest := 0, 0
	f.run().Watch(func() trace.Drawing {
		labels := f.labels(title, f.snapshot(slice, mostCells+1))
		f.checkSize(title, len(labels), mostCells)
		f.run().Spend(len(labels) * trace.AllocationCost)
		most, widest = max(most, len(labels)), max(widest, roomFor(labels...))
		return func(now trace.Moment) (figure.Panel, string) {
			cells := f.cells(labels, s.at(now))
			texts, width := textsOf([][]scene.Cell{cells})
			panel := draw(scene.Container{Cells: cells, Most: most, Widest: max(widest, width)}, texts[0])
			panel.Title = title
			return panel, ""
		}
	})
	return s
}

func numbered(order string, texts []string) figure.Table {
	table := figure.Table{{order, "값"}}
	for i, text := range texts {
		table = append(table, []string{fmt.Sprint(i+1, "번째"), text})
	}
	return plot.Abridge(table)
}
