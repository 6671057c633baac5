package kit

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// An Array shows a slice in boxes, with named pointers under them.
type Array struct {
	Sequence
	pointers pointers
}

type pointers []pointer

type pointer struct {
	name  string
	index int
	moved int // the steps taken by then
}

func (p pointer) String() string { return fmt.Sprint(p.name, " = ", p.index) }

func (all *pointers) move(name string, index, steps int) {
	if i := slices.IndexFunc(*all, func(p pointer) bool { return p.name == name }); i < 0 {
		*all = append(*all, pointer{name, index, steps})
	} else if (*all)[i].index != index {
		(*all)[i] = pointer{name, index, steps}
	}
}

// Array adds a view of a slice, which follows as your code changes its elements.
// For a slice that grows or shrinks, pass its address.
func (f *Frame) Array(title string, slice any) *Array {
	a := &Array{Sequence: Sequence{f.newMarks(), f}}
	f.run().Watch(func() trace.Drawing {
		held, pointers := f.snapshot(slice, mostCells+1), slices.Clone(a.pointers)
		return func(now trace.Moment) (figure.Panel, string) {
			texts := f.labels(title, held)
			f.checkSize(title, len(texts), mostCells)
			return a.draw(title, texts, a.at(now), pointers), ""
		}
	})
	return a
}

// Point puts the pointer of that name at an index, which may lie just outside.
func (a *Array) Point(name string, index int) { a.pointers.move(name, index, a.frame.run().Steps) }

func (a *Array) draw(title string, texts []string, marks shownMarks, pointers pointers) figure.Panel {
	drawn := scene.Table{Columns: plot.Range(0, len(texts)-1), Cells: [][]scene.Cell{a.frame.cells(texts, marks)}}
	table := figure.Table{{"인덱스", "값", "포인터"}}
	for i, cell := range drawn.Cells[0] {
		texts[i], table = cell.Text, append(table, []string{fmt.Sprint(i), cell.Text, ""})
	}
	if drawn.Label = fmt.Sprint(title, " ", texts); len(texts) == 0 {
		drawn.Columns, drawn.Cells[0] = []string{""}, []scene.Cell{{Text: "비어 있음"}}
	}
	_, drawn.Widest = textsOf(drawn.Cells)
	if drawn.PointerRows = len(a.pointers); drawn.PointerRows > 0 {
		drawn.Pointers = make([][]scene.Pointer, len(drawn.Columns))
	}
	for _, p := range pointers {
		at, name := max(0, min(p.index, len(drawn.Columns)-1)), p.name
		switch {
		case p.index < 0:
			name = "←" + name
		case p.index >= len(texts):
			name += "→"
		}
		isLatest := !slices.ContainsFunc(pointers, func(other pointer) bool { return other.moved > p.moved })
		drawn.Pointers[at] = append(drawn.Pointers[at], scene.Pointer{Name: name, Pin: p.String(), IsFocus: isLatest})
		if len(texts) > 0 {
			table[at+1][2] += name + " "
		}
	}
	s := drawn.Draw()
	s.Touch = nil
	return figure.Panel{Title: title, Span: figure.Full, Scene: s, Table: plot.Abridge(table)}
}

// List adds lines of text, one for each element, such as the answers found so
// far. It follows a slice as [Frame.Array] does, and shows the first 200.
func (f *Frame) List(title string, slice any) {
	const mostListed = 200
	f.run().Watch(func() trace.Drawing {
		_, total := f.firstItems(title, slice, 0)
		held := f.snapshot(slice, mostListed)
		return func(trace.Moment) (figure.Panel, string) {
			var lines []figure.Line
			for _, item := range f.items(title, held) {
				lines = append(lines, figure.Line{Text: f.inFull(item)})
			}
			if total == 0 {
				lines = append(lines, figure.Line{Text: "없음", Mark: figure.Faint})
			}
			if total > mostListed {
				lines = append(lines, figure.Line{Text: fmt.Sprintf("그 밖에 %s개", figure.Commas(total-mostListed)), Mark: figure.Faint})
			}
			return figure.Panel{Title: title, Listing: lines}, ""
		}
	})
}
