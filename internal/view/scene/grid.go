// Package scene lays out tables, graphs and square grids as shapes. It holds
// geometry only, and knows no problem.
package scene

import (
	"strconv"

	"github.com/algonote/algonote/internal/view/figure"
)

// gridUnits is the side of a sheet or a floor; every side up to 128 divides it.
const gridUnits = 384

// A Square is a region of a grid.
type Square struct{ Top, Left, Side int }

// A Grid is a scene of square cells.
type Grid struct {
	*figure.Scene
	Side, Cell int
}

// NewGrid returns an empty grid of side×side cells.
func NewGrid(label string, side int) Grid {
	cell := max(1, gridUnits/side)
	return Grid{&figure.Scene{Label: label, Width: cell * side, Height: cell * side, Pixels: 320}, side, cell}
}

// Box returns a shape that covers a square, for the caller to style and add.
func (g Grid) Box(s Square) figure.Shape {
	return figure.Shape{X: s.Left * g.Cell, Y: s.Top * g.Cell, W: s.Side * g.Cell, H: s.Side * g.Cell}
}

// Outline draws a bold frame around a square.
func (g Grid) Outline(s Square, colour figure.Colour, dashed bool) {
	box := g.Box(s)
	box.Stroke, box.Line, box.Dashed = colour, 4, dashed
	g.Add(box)
}

// Write puts text in the middle of a square, if it fits.
func (g Grid) Write(s Square, text string, ink figure.Colour) {
	box := g.Box(s)
	box.Text, box.Ink, box.Size = text, ink, min(max(26, g.Cell/3), box.W*3/5, box.W*95/figure.TextWidth(text, 100))
	if box.Size >= 10 {
		g.Add(box)
	}
}

// Touchable lets the reader click or paint the cells.
func (g Grid) Touchable(mode, event, hint string) {
	g.Touch = &figure.Touch{Mode: mode, Event: event, Hint: hint, W: g.Cell, H: g.Cell, Rows: g.Side, Columns: g.Side}
}

// Paint fills the cells with one path a colour, so a large grid is a few shapes.
func (g Grid) Paint(colourAt func(row, column int) figure.Colour) {
	paths := map[figure.Colour]path{}
	var order []figure.Colour
	for r := range g.Side {
		for c := 0; c < g.Side; {
			colour, start := colourAt(r, c), c
			for c < g.Side && colourAt(r, c) == colour {
				c++
			}
			if paths[colour] == nil {
				order = append(order, colour)
			}
			paths[colour] = paths[colour].rect(start*g.Cell, r*g.Cell, (c-start)*g.Cell, g.Cell)
		}
	}
	for _, colour := range order {
		// The stroke closes the hairline gaps between rows.
		g.Add(figure.Shape{Path: string(paths[colour]), Fill: colour, Stroke: colour, Line: 0.5})
	}
}

// Borders draws the frame, and the edges between cells that differ.
func (g Grid) Borders(idAt func(row, column int) int, colour figure.Colour, width float64) {
	edges := path{}.rect(0, 0, g.Width, g.Height)
	for line := 1; line < g.Side; line++ {
		for _, run := range runs(g.Side, func(c int) bool { return idAt(line-1, c) != idAt(line, c) }) {
			edges = edges.from(run[0]*g.Cell, line*g.Cell).by('h', run[1]*g.Cell)
		}
		for _, run := range runs(g.Side, func(r int) bool { return idAt(r, line-1) != idAt(r, line) }) {
			edges = edges.from(line*g.Cell, run[0]*g.Cell).by('v', run[1]*g.Cell)
		}
	}
	g.Add(figure.Shape{Path: string(edges), Stroke: colour, Line: min(width, float64(g.Cell)/8)})
}

// Rule draws a faint line around every cell, where there is room.
func (g Grid) Rule() {
	if g.Side <= 32 {
		g.Borders(func(r, c int) int { return r*g.Side + c }, "cell-rule", 0.6)
	}
}

// Cut draws the frame, and the cuts that quarter each of the squares.
func (g Grid) Cut(squares []Square, colour figure.Colour) {
	cuts := path{}.rect(0, 0, g.Width, g.Height)
	for _, square := range squares {
		box := g.Box(square)
		cuts = cuts.from(box.X, box.Y+box.H/2).by('h', box.W).from(box.X+box.W/2, box.Y).by('v', box.H)
	}
	g.Add(figure.Shape{Path: string(cuts), Stroke: colour, Line: min(2, float64(g.Cell)/8)})
}

// Frame draws a thin line around each of the squares.
func (g Grid) Frame(squares []Square, colour figure.Colour) {
	frames := path{}.from(0, 0)
	for _, square := range squares {
		box := g.Box(square)
		frames = frames.rect(box.X, box.Y, box.W, box.H)
	}
	g.Add(figure.Shape{Path: string(frames), Stroke: colour, Line: min(2, float64(g.Cell)/8)})
}

// runs returns the start and length of each stretch where holds is true.
func runs(length int, holds func(int) bool) [][2]int {
	var found [][2]int
	for i := 0; i < length; i++ {
		start := i
		for i < length && holds(i) {
			i++
		}
		if i > start {
			found = append(found, [2]int{start, i - start})
		}
	}
	return found
}

// A path is SVG path data.
type path []byte

func (p path) by(command byte, length int) path {
	return strconv.AppendInt(append(p, command), int64(length), 10)
}

func (p path) from(x, y int) path { return p.by('M', x).by(' ', y) }

func (p path) rect(x, y, w, h int) path {
	return append(p.from(x, y).by('h', w).by('v', h).by('h', -w), 'z')
}
