// Package scene lays out tables and graphs as shapes. It holds geometry only, and
// knows no problem.
package scene

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// An Accent points out a cell or a node, by its outline as well as its colour.
type Accent int

// Where several apply, the last one shows.
const (
	Unaccented Accent = iota
	Read
	Written
	Picked
)

func (a Accent) apply(shape *figure.Shape) {
	var colour figure.Colour
	switch a {
	case Unaccented:
		return
	case Read:
		colour, shape.Line, shape.Dashed = figure.Blue, 2, true
	case Written:
		colour, shape.Line = figure.Orange, 3
	case Picked:
		colour, shape.Line, shape.Round = figure.Green, 2, shape.H/2
	}
	// A colour that the author chose means something, and stays.
	if shape.Stroke = colour; shape.Fill == "" || shape.Fill == figure.Wash {
		shape.Fill = colour.Soft()
	}
}

// A Cell is one box of a table, or one node of a graph.
type Cell struct {
	Text   string
	Tip    string
	Fill   figure.Colour
	Accent Accent
	IsGap  bool // a table draws nothing there
}

func (c Cell) shape(x, y, w, h int) figure.Shape {
	shape := figure.Shape{X: x, Y: y, W: w, H: h, Round: 5, Stroke: figure.Rule, Text: c.Text, Tip: c.Tip, Fill: c.Fill}
	if c.Fill == figure.Muted {
		shape.Ink = figure.Paper
	}
	c.Accent.apply(&shape)
	return shape
}

// solid is shape for a cell that stands alone, and covers what is under it.
func (c Cell) solid(x, y, w, h int) figure.Shape {
	shape := c.shape(x, y, w, h)
	if shape.Fill = cmp.Or(shape.Fill, figure.Paper); c.Accent == Unaccented {
		shape.Stroke, shape.Line = figure.Muted, 1.5
	}
	return shape
}

// A Table is cells in rows, which may differ in length. Places are {row, column}.
type Table struct {
	Label         string
	Cells         [][]Cell
	Rows, Columns []string    // labels; a row's may have a second line
	Arrows        [][2][2]int // from a cell to a cell
	Pieces        []Piece
	Pointers      [][]Pointer // under each column
	PointerRows   int         // room for this many in one column, so that the picture keeps its height
	Widest        int         // the room that a cell's text needs at any step, so that the table holds still
	IsBoard       bool        // cells are square, and shrink to fit
}

// A Pointer is a name under a column.
type Pointer struct {
	Name    string
	Pin     string // what the edge says while it is scrolled out of sight
	IsFocus bool   // to be kept in sight, unless a cell is highlighted
}

// TextSize is that of a shape which names none.
const TextSize = 14

// Draw draws the table, with a Touch whose mode and event the caller sets or drops.
func (t Table) Draw() *figure.Scene {
	const pointerHeight = 18
	left, top, width, height, columns := 0, 0, max(38, t.Widest+14), 38, len(t.Columns)
	for _, label := range t.Rows {
		name, note, _ := strings.Cut(label, "\n")
		left = max(left, figure.TextWidth(name, TextSize)+16, figure.TextWidth(note, 11)+12)
	}
	for _, label := range t.Columns {
		top, width = 24, max(width, figure.TextWidth(label, TextSize)+4)
	}
	for _, row := range t.Cells {
		columns = max(columns, len(row))
	}
	if t.IsBoard && width <= 56 {
		width = max(width, min(52, 300/max(1, columns, len(t.Cells))))
		height = width
	}
	s := &figure.Scene{Label: t.Label, Width: left + columns*width, Height: top + len(t.Cells)*height}
	s.Touch = &figure.Touch{X: left, Y: top, W: width, H: height, Rows: len(t.Cells), Columns: columns}
	// On a phone, a board shrinks as long as its text can be read and its cells touched.
	if s.Scroll = s.Width > phoneWidth && !t.IsBoard || s.Width > phoneWidth*11/10 && t.Widest > 0 || s.Width > 760; s.Scroll {
		s.Frozen = left
	}

	for c, label := range t.Columns {
		s.Add(figure.Shape{X: left + c*width, W: width, H: top, Text: label, Ink: figure.Muted})
	}
	for r, label := range t.Rows {
		if name, note, hasNote := strings.Cut(label, "\n"); hasNote {
			s.Add(figure.Shape{Y: top + r*height + 1, W: left, H: 20, Text: name},
				figure.Shape{Y: top + r*height + 19, W: left, H: 16, Text: note, Size: 11, Ink: figure.Muted})
		} else {
			s.Add(figure.Shape{Y: top + r*height, W: left, H: height, Text: name, Ink: figure.Muted})
		}
	}
	var cells []Cell
	var shapes []int
	for r, row := range t.Cells {
		for c, cell := range row {
			if cell.IsGap {
				continue
			}
			cells, shapes = append(cells, cell), append(shapes, len(s.Shapes))
			shape := cell.shape(left+c*width+2, top+r*height+2, width-4, height-4)
			if t.IsBoard && len([]rune(cell.Text)) == 1 && figure.TextWidth(cell.Text, TextSize) == TextSize {
				shape.Size = 22
			}
			s.Add(shape)
		}
	}
	hasFocus := focusOn(s, cells, shapes)
	centre := func(cell [2]int) point {
		return point{float64(left + cell[1]*width + width/2), float64(top + cell[0]*height + height/2)}
	}
	for _, ends := range t.Arrows {
		s.Add(cellArrow(centre(ends[0]), centre(ends[1]), float64(width), float64(height)))
	}
	for i, piece := range t.Pieces {
		s.Add(piece.shapes(centre(piece.At), float64(min(width, height)), t.Pieces[:i], t.Pieces[i+1:])...)
	}
	if t.Pointers != nil {
		bottom := s.Height
		s.Height += 14 + pointerHeight*t.PointerRows
		for c, pointers := range t.Pointers {
			for i, p := range pointers {
				if i == 0 {
					s.Add(figure.Shape{X: left + c*width, Y: bottom, W: width, H: 14, Text: "▲", Size: 11, Ink: figure.Orange})
				}
				s.Add(figure.Shape{X: left + c*width, Y: bottom + 13 + i*pointerHeight, W: width, H: pointerHeight, Text: p.Name, Size: 13, Bold: true,
					Pin: p.Pin, Focus: p.IsFocus && !hasFocus})
			}
		}
	}
	return s
}

// cellArrow joins two cells and leaves their numbers clear. Along a row it runs
// over the cells between.
func cellArrow(from, to point, width, height float64) figure.Shape {
	bend := from.toward(to, from.distance(to)/2)
	if from.y == to.y && from.distance(to) > width {
		from.y, to.y, bend.y = from.y-height/4, to.y-height/4, bend.y-height*3/4
		return arrow(from.toward(bend, 8), bend, to.toward(bend, 10))
	}
	gap := min(width, height) * 0.3
	if from.y == to.y {
		gap = width/2 - 8
	}
	return arrow(from.toward(to, gap), bend, to.toward(from, gap))
}

// arrow draws a curve that is pulled toward bend.
func arrow(from, bend, to point) figure.Shape {
	neck := to.toward(bend, 7)
	path := fmt.Sprintf("M%vQ%v %vM%vL%vL%v", from, bend, to, neck.aside(bend, to, 4), to, neck.aside(bend, to, -4))
	return figure.Shape{Path: path, Stroke: figure.Blue, Line: 1.5}
}
