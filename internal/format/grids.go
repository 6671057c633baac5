package format

import (
	"math/bits"

	"github.com/algonote/algonote/internal/message"
)

// Sheet is a side N and then N rows of colours from MinColour to 1.
type Sheet struct {
	Cut       int // N is a power of Cut
	MaxSide   int
	MinSide   int // where shrinking stops; reading takes any side from 1
	MinColour int
	Unspaced  bool // the digits of a row are written together
}

func (f Sheet) read(s *scanner) (Question, error) {
	colours := message.New("0 or 1", "0 또는 1")
	if f.MinColour < 0 {
		colours = message.New("-1, 0 or 1", "-1, 0 또는 1")
	}
	side, err := readSide(s, f.MaxSide)
	if err != nil {
		return Question{}, err
	}
	power := 1
	for power < side {
		power *= f.Cut
	}
	if power != side {
		return Question{}, s.fault(outOfRange(side),
			message.New("N, a power of %d up to %d", "N(%[2]d 이하인 %[1]d의 거듭제곱)", f.Cut, f.MaxSide))
	}
	readRow := s.ints
	if f.Unspaced {
		readRow = s.digits
	}
	sheet := NewGrid[int8](side)
	err = readRows(s, sheet, readRow, colours, func(v int) bool { return f.MinColour <= v && v <= 1 })
	return Question{Sheet: sheet}, err
}

// Text implements Format.
func (f Sheet) Text(q Question) string {
	return Collect(func(w *Writer) {
		w.Ints(len(q.Sheet))
		var line []byte
		for _, row := range q.Sheet {
			line = line[:0]
			for c, colour := range row {
				if c > 0 && !f.Unspaced {
					line = append(line, ' ')
				}
				if colour < 0 {
					line, colour = append(line, '-'), -colour
				}
				line = append(line, '0'+byte(colour))
			}
			w.Line(string(line))
		}
	})
}

// Board is a side N and then N rows of 2048 tiles, with 0 for an empty cell.
type Board struct{ MaxSide, MaxTile int }

func (f Board) read(s *scanner) (Question, error) {
	side, err := readSide(s, f.MaxSide)
	if err != nil {
		return Question{}, err
	}
	tiles := message.New("0 or a power of two from 2 to %d", "0 또는 2 이상 %d 이하인 2의 거듭제곱", f.MaxTile)
	board := NewGrid[int](side)
	err = readRows(s, board, s.ints, tiles, func(v int) bool {
		return v == 0 || 2 <= v && v <= f.MaxTile && bits.OnesCount(uint(v)) == 1
	})
	return Question{Board: board}, err
}

// Text implements Format.
func (Board) Text(q Question) string {
	return Collect(func(w *Writer) {
		w.Ints(len(q.Board))
		w.Rows(q.Board)
	})
}

func readSide(s *scanner, maxSide int) (int, error) {
	q, err := Args{{{Name: "N", Max: maxSide}}}.read(s)
	if err != nil {
		return 0, err
	}
	return q.Args[0], nil
}

func readRows[Cell int | int8](s *scanner, grid [][]Cell, readRow func([]int) *message.Message,
	cells *message.Message, allowed func(int) bool,
) error {
	values := make([]int, len(grid))
	for r, row := range grid {
		cause := readRow(values)
		for c := 0; c < len(row) && cause == nil; c++ {
			row[c] = Cell(values[c])
			if !allowed(values[c]) {
				cause = message.New("%d in column %d is not allowed", "%[2]d번째 값 %[1]d: 허용되지 않는 값입니다", values[c], c+1)
			}
		}
		if cause != nil {
			return s.fault(cause,
				message.New("row %d of %d, each value %v", "%[2]d행 중 %[1]d번째 행(각 값은 %[3]v)", r+1, len(grid), cells))
		}
	}
	return nil
}

// NewGrid returns a square of zeros.
func NewGrid[Cell int | int8](side int) [][]Cell {
	cells := make([]Cell, side*side)
	grid := make([][]Cell, side)
	for r := range grid {
		grid[r] = cells[r*side : (r+1)*side : (r+1)*side]
	}
	return grid
}

// GridOf returns the square whose cells are given by cell, in reading order.
func GridOf[Cell int | int8](side int, cell func(r, c int) Cell) [][]Cell {
	grid := NewGrid[Cell](side)
	for r, row := range grid {
		for c := range row {
			row[c] = cell(r, c)
		}
	}
	return grid
}

// Grid returns a copy of the question's sheet or board, or nil if it has neither.
func (q Question) Grid() [][]int {
	switch {
	case q.Sheet != nil:
		return GridOf(len(q.Sheet), func(r, c int) int { return int(q.Sheet[r][c]) })
	case q.Board != nil:
		return GridOf(len(q.Board), func(r, c int) int { return q.Board[r][c] })
	}
	return nil
}
