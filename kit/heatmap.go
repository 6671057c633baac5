package kit

import (
	"fmt"
	"math"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Heatmap shades a table of numbers.
type Heatmap struct {
	axes
	cells         [][]plot.Number
	axis          string
	isLog         bool
	event, picked string
}

// Heatmap adds rows of numbers, at most 2,500 in all, deeper blue the larger. In
// a player it follows them from step to step.
func (f *Frame) Heatmap(title string, rows any) *Heatmap {
	h := &Heatmap{axes: axes{frame: f, title: title}}
	var width int
	if h.cells, width = h.read(rows); width == 0 {
		f.Refuse("%s: 그릴 값이 없습니다.", title)
	}
	h.number(len(h.cells), width)
	f.run().Watch(func() trace.Drawing {
		held := f.snapshotWith(rows, mostCells+1, func(row any) any { return f.snapshotNumbers(title, row) })
		return func(now trace.Moment) (figure.Panel, string) {
			shown, width := *h, h.width
			if now.IsPlayer {
				shown.cells, width = h.read(held)
			}
			shown.rows = slices.Concat(h.rows, plot.Range(len(h.rows), len(shown.cells)-1))
			shown.columns = slices.Concat(h.columns, plot.Range(len(h.columns), width-1))
			return shown.draw(), ""
		}
	})
	return h
}

func (h *Heatmap) read(rows any) (cells [][]plot.Number, width int) {
	items := h.frame.rows(h.title, rows)
	numbers := h.frame.numbers(h.title, slices.Concat(items...))
	for _, row := range items {
		cells, numbers, width = append(cells, numbers[:len(row)]), numbers[len(row):], max(width, len(row))
	}
	return cells, width
}

// Axis names the horizontal axis.
func (h *Heatmap) Axis(name string) { h.axis = name }

// Log shades by the logarithm, for values that span many powers of ten.
func (h *Heatmap) Log(on bool) { h.isLog = on }

// Picked lets the reader click a cell, and returns the one clicked last. Call it
// after Rows and Columns.
func (h *Heatmap) Picked() (row, column int, ok bool) {
	if r := h.frame.run(); h.event == "" && r.IsLive() {
		h.event = "cell" + h.frame.pickSuffix()
		h.picked = r.Param(h.event, "")
	}
	for row, numbers := range h.cells {
		for column := range numbers {
			if h.name(row, column) == h.picked {
				return row, column, true
			}
		}
	}
	return 0, 0, false
}

func (h *Heatmap) name(row, column int) string {
	name := fmt.Sprintf("%s[%s]", h.rows[row], h.columns[column])
	if slices.Index(h.rows, h.rows[row]) != row || slices.Index(h.columns, h.columns[column]) != column {
		name += fmt.Sprintf(" (%d행 %d열)", row, column)
	}
	return name
}

func (h *Heatmap) draw() figure.Panel {
	low, high := plot.Int(0), plot.Int(0)
	for _, n := range slices.Concat(h.cells...) {
		switch {
		case math.IsInf(n.Value, 0):
		case n.Value < low.Value:
			low = n
		case n.Value > high.Value:
			high = n
		}
	}
	scale := func(n plot.Number) float64 {
		above := max(0, min(n.Value, high.Value)-low.Value)
		if h.isLog {
			return math.Log1p(above)
		}
		return above
	}
	matrix := plot.Matrix{X: h.axis, Rows: h.rows, Columns: h.columns}
	texts := make([][]string, len(h.cells))
	for row, numbers := range h.cells {
		for column, n := range numbers {
			texts[row] = append(texts[row], n.String())
			cell := plot.Cell{Row: row, Column: column, Name: h.name(row, column), Text: n.Text, Detail: figure.Detail{Note: n.Text}}
			if scale(high) > 0 {
				cell.Shade = math.Round(100*scale(n)/scale(high)) / 100
			}
			if h.event != "" {
				cell.Key, cell.Picked = cell.Name, cell.Name == h.picked
			}
			matrix.Cells = append(matrix.Cells, cell)
		}
	}
	return figure.Panel{Title: h.title, Span: figure.Full, Chart: matrix.Heatmap(low.Text, high.Text, h.event), Table: h.table(texts)}
}
