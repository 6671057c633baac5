// Package board draws square boards too large for a kit.Grid, such as a sheet of
// 128×128 cells, and has the controls that choose one.
package board

import (
	"strconv"

	"github.com/algonote/algonote/kit"
)

// units is the side of a sheet or a floor; every side up to 128 divides it.
const units = 384

// A Square is a region of a board.
type Square struct{ Top, Left, Side int }

// A Board is a scene of square cells.
type Board struct {
	*kit.Scene
	Side, Cell int
}

// New returns an empty board of side×side cells.
func New(label string, side int) Board {
	cell := max(1, units/side)
	return Board{&kit.Scene{Label: label, Width: cell * side, Height: cell * side, Pixels: 320}, side, cell}
}

// Box returns a shape that covers a square, for the caller to style and add.
func (b Board) Box(s Square) kit.Shape {
	return kit.Shape{X: s.Left * b.Cell, Y: s.Top * b.Cell, W: s.Side * b.Cell, H: s.Side * b.Cell}
}

// Outline draws a bold frame around a square.
func (b Board) Outline(s Square, colour kit.Colour, dashed bool) {
	box := b.Box(s)
	box.Stroke, box.Line, box.Dashed = colour, 4, dashed
	b.Add(box)
}

// Write puts text in the middle of a square, if it fits.
func (b Board) Write(s Square, text string, ink kit.Colour) {
	box := b.Box(s)
	box.Text, box.Ink, box.Size = text, ink, min(max(26, b.Cell/3), box.W*3/5, box.W*95/kit.TextWidth(text, 100))
	if box.Size >= 10 {
		b.Add(box)
	}
}

// Small returns the scene at the size of a counterexample.
func (b Board) Small() *kit.Scene {
	b.Pixels = 200
	return b.Scene
}

// Paint fills the cells with one path a colour, so a large board is a few shapes.
func (b Board) Paint(colourAt func(row, column int) kit.Colour) {
	paths := map[kit.Colour]path{}
	var order []kit.Colour
	for r := range b.Side {
		for c := 0; c < b.Side; {
			colour, start := colourAt(r, c), c
			for c < b.Side && colourAt(r, c) == colour {
				c++
			}
			if paths[colour] == nil {
				order = append(order, colour)
			}
			paths[colour] = paths[colour].rect(start*b.Cell, r*b.Cell, (c-start)*b.Cell, b.Cell)
		}
	}
	for _, colour := range order {
		b.Add(kit.Shape{Path: string(paths[colour]), Fill: colour})
	}
}

// Borders draws the frame, and the edges between cells that differ.
func (b Board) Borders(idAt func(row, column int) int, colour kit.Colour, width float64) {
	edges := path{}.rect(0, 0, b.Width, b.Height)
	for line := 1; line < b.Side; line++ {
		for _, run := range runs(b.Side, func(c int) bool { return idAt(line-1, c) != idAt(line, c) }) {
			edges = edges.from(run[0]*b.Cell, line*b.Cell).by('h', run[1]*b.Cell)
		}
		for _, run := range runs(b.Side, func(r int) bool { return idAt(r, line-1) != idAt(r, line) }) {
			edges = edges.from(line*b.Cell, run[0]*b.Cell).by('v', run[1]*b.Cell)
		}
	}
	b.Add(kit.Shape{Path: string(edges), Stroke: colour, Line: min(width, float64(b.Cell)/8)})
}

// Rule draws a faint line around every cell, where there is room.
func (b Board) Rule() {
	if b.Side <= 32 {
		b.Borders(func(r, c int) int { return r*b.Side + c }, kit.Hairline, 0.6)
	}
}

// Cut draws the frame, and the cuts that quarter each of the squares.
func (b Board) Cut(squares []Square, colour kit.Colour) {
	cuts := path{}.rect(0, 0, b.Width, b.Height)
	for _, square := range squares {
		box := b.Box(square)
		cuts = cuts.from(box.X, box.Y+box.H/2).by('h', box.W).from(box.X+box.W/2, box.Y).by('v', box.H)
	}
	b.Add(kit.Shape{Path: string(cuts), Stroke: colour, Line: min(2, float64(b.Cell)/8)})
}

// Frame draws a thin line around each of the squares.
func (b Board) Frame(squares []Square, colour kit.Colour) {
	frames := path{}.from(0, 0)
	for _, square := range squares {
		box := b.Box(square)
		frames = frames.rect(box.X, box.Y, box.W, box.H)
	}
	b.Add(kit.Shape{Path: string(frames), Stroke: colour, Line: min(2, float64(b.Cell)/8)})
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
