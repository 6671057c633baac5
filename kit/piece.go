package kit

import (
	"cmp"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
)

// A Piece stands on a cell of a [Grid]: a robot, a snake's head, a knight.
type Piece struct {
	frame                  *Frame
	name                   string
	colour                 figure.Colour
	row, column, direction *int
	moves                  [][2]int
	first                  scene.Piece // as it was when it was made
	since                  int         // the steps taken by then
}

// Piece puts a piece on the grid, which follows your two variables as they change.
// It shows the first letter of its name, and is not drawn while it is off the grid.
func (g *Grid) Piece(name string, row, column *int) *Piece {
	p := &Piece{frame: g.frame, name: name, colour: figure.Hue(len(g.pieces)), row: row, column: column, since: g.frame.run().Steps}
	p.first, g.pieces = p.now(), append(g.pieces, p)
	return p
}

// Facing turns the piece as your variable changes: 0 is up, 1 right, 2 down and
// 3 left. For another order, or diagonals, give each direction's move as {rows, columns}.
func (p *Piece) Facing(direction *int, moves ...[2]int) *Piece {
	if p.direction, p.moves = direction, moves; len(moves) == 0 {
		p.moves = [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	}
	p.first = p.now()
	return p
}

// Paint colours the piece from now on.
func (p *Piece) Paint(colour Colour) *Piece {
	if p.colour = cmp.Or(p.frame.line(colour), p.colour); p.frame.run().Steps == p.since {
		p.first.Colour = p.colour
	}
	return p
}

func (p *Piece) now() scene.Piece {
	piece := scene.Piece{Name: p.name, At: place{*p.row, *p.column}, Colour: p.colour}
	if p.direction != nil {
		if *p.direction < 0 || *p.direction >= len(p.moves) {
			p.frame.Refuse("%s: 방향은 0부터 %d까지여야 합니다. 받은 값: %d", p.name, len(p.moves)-1, *p.direction)
		}
		piece.Facing = p.moves[*p.direction]
	}
	return piece
}

// standOn puts the pieces that are on the board on it, and into its table of numbers.
// A piece covers its cell's text, and so shows that if there is room.
func standOn(board *scene.Table, listed [][]string, pieces []scene.Piece) {
	arrows := [3][3]string{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}
	for _, piece := range pieces {
		row, column := piece.At[0], piece.At[1]
		if row < 0 || row >= len(listed) || column < 0 || column >= len(listed[row]) {
			continue
		}
		cell := &board.Cells[row][column]
		if piece.Text, cell.Text = cell.Text, ""; piece.Text == "" || roomFor(piece.Text) > roomFor("00") {
			piece.Text = strings.Split(piece.Name+" ", "")[0]
		}
		arrow := arrows[1+cmp.Compare(piece.Facing[0], 0)][1+cmp.Compare(piece.Facing[1], 0)]
		listed[row][column] = strings.TrimSpace(listed[row][column] + " " + piece.Name + arrow)
		board.Pieces = append(board.Pieces, piece)
	}
}
