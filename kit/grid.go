package kit

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Look is how a grid draws one of the values 0, 1, 2 …
type Look struct {
	Name   string // in the legend and the table of numbers, such as "벽"
	Text   string // in the cell, such as "♛"
	Colour Colour
}

// Gap, as a value of a grid or a canvas, leaves its cell out. That gives a board
// any outline, such as a staircase.
const Gap = math.MinInt

// A Grid shows rows of cells: a board, a maze or any plain table.
type Grid struct {
	axes
	marks
	looks  []Look
	event  string // of painting
	widest int
	pieces []*Piece
}

// Grid adds a view of rows, at most 2,500 cells, which follows as your code
// changes them. Given looks, it draws the integer i as looks[i].
func (f *Frame) Grid(title string, rows any, looks ...Look) *Grid {
	g := &Grid{axes: axes{frame: f, title: title}, marks: f.newMarks(), looks: looks}
	if f.run().IsMeasuring() {
		return g
	}
	for _, row := range f.rows(title, rows) {
		g.height, g.width = g.height+1, max(g.width, len(row))
	}
	made := f.run().Steps
	f.run().Watch(func() trace.Drawing {
		held, pieces := f.snapshotRows(rows), []scene.Piece{}
		for _, piece := range g.pieces {
			pieces = append(pieces, piece.now())
		}
		return func(now trace.Moment) (figure.Panel, string) {
			shown := slices.Clone(pieces)
			for _, piece := range g.pieces[len(pieces):] {
				if piece.since == made { // before the first step that has the grid
					shown = append(shown, piece.first)
				}
			}
			return g.draw(f.rows(title, held), shown, g.at(now)), ""
		}
	})
	return g
}

// Mark highlights a cell in the next step.
func (g *Grid) Mark(row, column int) { g.accent(g.frame.run(), place{row, column}, scene.Written) }

// Paint colours a cell from now on. The zero Colour gives it back its own.
func (g *Grid) Paint(row, column int, colour Colour) {
	g.fills.Set(place{row, column}, g.frame.fill(colour))
}

// Write shows value in a cell from now on, and highlights it in the next step.
func (g *Grid) Write(row, column int, value any) {
	g.Label(row, column, value)
	g.wrote(g.frame.run(), place{row, column})
}

// Label is [Grid.Write] with no highlight, for what is given and not worked out.
func (g *Grid) Label(row, column int, value any) {
	if at := (place{row, column}); !g.frame.run().IsMeasuring() {
		g.texts.Set(at, text(value))
		g.widest = max(g.widest, roomFor(text(value)))
	}
}

// Hide puts the "?" of the next step's [Moment.Ask] on a cell. What else the step
// wrote in this view then shows.
func (g *Grid) Hide(row, column int) { g.hide(g.frame.run(), place{row, column}) }

func (g *Grid) lookOf(cell any) (Look, bool) {
	if value := reflect.ValueOf(cell); value.CanInt() && value.Int() >= 0 && value.Int() < int64(len(g.looks)) {
		return g.looks[value.Int()], true
	}
	return Look{}, false
}

func (g *Grid) draw(cells [][]any, pieces []scene.Piece, marks shownMarks) figure.Panel {
	drawn := scene.Table{Label: g.title, Rows: g.rows, Columns: g.columns, IsBoard: true, Cells: make([][]scene.Cell, len(cells))}
	plain, names := texts(slices.Concat(cells...)), map[place]string{}
	for r, row := range cells {
		for c, value := range row {
			look, hasLook := g.lookOf(value)
			if !hasLook {
				look.Text = plain[c]
			}
			cell := marks.cell(place{r, c}, look.Text)
			if cell.Fill == "" {
				cell.Fill = g.frame.fill(look.Colour)
			}
			if value == Gap {
				cell = scene.Cell{IsGap: true}
			}
			drawn.Cells[r], names[place{r, c}] = append(drawn.Cells[r], cell), look.Name
		}
		plain = plain[len(row):]
	}
	g.frame.showInfinity(drawn.Cells...)
	listed, widest := textsOf(drawn.Cells)
	for at, name := range names {
		listed[at[0]][at[1]] = strings.TrimSpace(name + " " + listed[at[0]][at[1]])
	}
	standOn(&drawn, listed, pieces)
	drawn.Widest = max(widest, g.widest)
	s := drawn.Draw()
	s.Touch.Mode, s.Touch.Event, s.Touch.Hint = "paint", g.event, g.paintingHint()
	if g.event == "" {
		s.Touch = nil
	}
	return figure.Panel{Title: g.title, Span: spanOf(s), Scene: s, Table: g.table(listed)}
}

func (g *Grid) paintingHint() string {
	var names []string
	for _, look := range g.looks {
		names = append(names, look.Name)
	}
	return "누르거나 끌어서 바꾸세요(" + strings.Join(names, " → ") + "). 키보드: 화살표, Enter"
}
