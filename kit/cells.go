package kit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// What tables, arrays, grids and graphs share.

// axes are the labels of a view's rows and columns.
type axes struct {
	frame         *Frame
	title         string
	rows, columns []string
	height, width int
}

func (a *axes) number(height, width int) {
	a.height, a.width, a.rows, a.columns = height, width, plot.Range(0, height-1), plot.Range(0, width-1)
}

// Rows labels the rows. A label's second line is set small.
func (a *axes) Rows(labels any) { a.rows = a.labelled("행", labels, a.height) }

// Columns labels the columns.
func (a *axes) Columns(labels any) { a.columns = a.labelled("열", labels, a.width) }

func (a *axes) labelled(what string, list any, count int) []string {
	if a.frame.run().IsMeasuring() {
		return nil
	}
	labels := a.frame.labels(a.title, list)
	if len(labels) != count {
		a.frame.Refuse("%s: %s은 %d개인데 이름은 %d개입니다.", a.title, what, count, len(labels))
	}
	return labels
}

func (a *axes) table(texts [][]string) figure.Table {
	table := figure.Table{{"행＼열"}}
	for r, row := range texts {
		for c := len(table[0]) - 1; c < len(row); c++ {
			table[0] = append(table[0], labelAt(a.columns, c))
		}
		table = append(table, append([]string{labelAt(a.rows, r)}, row...))
	}
	return plot.Abridge(table)
}

func labelAt(labels []string, i int) string {
	if i >= len(labels) {
		return fmt.Sprint(i)
	}
	return strings.ReplaceAll(labels[i], "\n", " ")
}

// pickSuffix keeps the clicks on several views apart.
func (f *Frame) pickSuffix() string {
	r := f.run()
	if r.Picks++; r.Picks == 1 {
		return ""
	}
	return fmt.Sprint(r.Picks)
}

// A place is {row, column}; in a list or a graph, {0, index}.
type place = [2]int

// marks are what the code has said about a view's places.
type marks struct {
	highlights map[int]highlights // by step
	fills      trace.History[place, figure.Colour]
	texts      trace.History[place, string]
}

type highlights struct {
	accents map[place]scene.Accent
	written map[place]bool
	asked   map[place]bool
}

func (f *Frame) newMarks() marks {
	return marks{map[int]highlights{}, trace.NewHistory[place, figure.Colour](f.run()), trace.NewHistory[place, string](f.run())}
}

func (m *marks) accent(r *trace.Run, at place, accent scene.Accent) (kept bool) {
	if r.IsMeasuring() || !r.KeepsNext() {
		return false
	}
	next, found := m.highlights[r.Steps+1]
	if !found {
		next = highlights{map[place]scene.Accent{}, map[place]bool{}, map[place]bool{}}
		m.highlights[r.Steps+1] = next
	}
	if _, found := next.accents[at]; !found {
		r.Spend(trace.AllocationCost)
	}
	next.accents[at] = max(next.accents[at], accent)
	return true
}

func (m *marks) wrote(r *trace.Run, at place) {
	if m.accent(r, at, scene.Written) {
		m.highlights[r.Steps+1].written[at] = true
	}
}

func (m *marks) hide(r *trace.Run, at place) {
	if m.accent(r, at, scene.Written) {
		m.highlights[r.Steps+1].asked[at] = true
	}
}

// shownMarks are the marks of one picture.
type shownMarks struct {
	highlights
	fills map[place]figure.Colour
	texts map[place]string
	now   trace.Moment
}

func (m *marks) at(now trace.Moment) shownMarks {
	return shownMarks{m.highlights[stepOf(now)], m.fills.At(now), m.texts.At(now), now}
}

// stepOf is the step whose highlights show.
func stepOf(now trace.Moment) int {
	if !now.IsPlayer {
		return 1 // which never came
	}
	return now.Step
}

// cell dresses the text of a place.
func (m shownMarks) cell(at place, text string) scene.Cell {
	cell := scene.Cell{Text: text, Fill: m.fills[at], Accent: m.accents[at]}
	if written, found := m.texts[at]; found {
		cell.Text = written
	}
	switch {
	case !m.now.IsAsking:
	case m.asked[at]:
		cell.Text = "?"
	case m.written[at] && len(m.asked) == 0: // it may give the answer away, even if it is not the answer
		answer := trace.Words(m.now.Answer)
		isAsked := slices.ContainsFunc(trace.Words(cell.Text), func(word string) bool { return slices.Contains(answer, word) })
		if cell.Text = ""; isAsked {
			cell.Text = "?"
		}
	}
	return cell
}

// cells dresses the texts of a list.
func (f *Frame) cells(texts []string, marks shownMarks) []scene.Cell {
	cells := make([]scene.Cell, len(texts))
	for i, text := range texts {
		cells[i] = marks.cell(place{0, i}, text)
	}
	f.showInfinity(cells)
	return cells
}

func textsOf(cells [][]scene.Cell) (texts [][]string, widest int) {
	for _, row := range cells {
		var line []string
		for _, cell := range row {
			line, widest = append(line, cell.Text), max(widest, figure.TextWidth(cell.Text, scene.TextSize))
		}
		texts = append(texts, line)
	}
	return texts, widest
}

// spanOf gives a wide picture the whole row.
func spanOf(s *figure.Scene) figure.Span {
	if s.Width > 440 {
		return figure.Full
	}
	return ""
}
