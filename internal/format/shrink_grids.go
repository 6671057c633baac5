package format

import (
	"iter"
	"slices"
)

// A sheet larger than this is no easier to read with fewer coloured cells.
const maxReadableSide = 32

// Shrink implements Format. It looks for a smaller side, then whitens blocks.
func (f Sheet) Shrink(q Question, fails func(Question) bool) Question {
	failsWith := func(sheet [][]int8) bool { return fails(Question{Sheet: sheet}) }
	sheet := descend(q.Sheet, f.smaller, failsWith)
	for block := len(sheet) / f.Cut; block >= 1 && len(sheet) <= maxReadableSide; block /= f.Cut {
		sheet = clearBlocks(sheet, block, failsWith)
	}
	return Question{Sheet: sheet}
}

// smaller yields each part of the first cut, and the sheet seen from afar.
func (f Sheet) smaller(sheet [][]int8) iter.Seq[[][]int8] {
	return func(yield func([][]int8) bool) {
		side := len(sheet) / f.Cut
		if side < f.MinSide {
			return
		}
		for part := range f.Cut * f.Cut {
			i, j := part/f.Cut, part%f.Cut
			if !yield(GridOf(side, func(r, c int) int8 { return sheet[i*side+r][j*side+c] })) ||
				!yield(GridOf(side, func(r, c int) int8 { return sheet[r*f.Cut+i][c*f.Cut+j] })) {
				return
			}
		}
	}
}

// Shrink implements Format. It drops lines, removes tiles and halves them until
// none of that helps. One tile always stays.
func (Board) Shrink(q Question, fails func(Question) bool) Question {
	failsWith := func(board [][]int) bool {
		return slices.Max(slices.Concat(board...)) > 0 && fails(Question{Board: board})
	}
	board := q.Board
	for {
		before := board
		board = descend(board, withoutLines, failsWith)
		for block := (len(board) + 1) / 2; block >= 1; block /= 2 {
			board = clearBlocks(board, block, failsWith)
		}
		board = descend(board, withSmallerTiles, failsWith)
		if slices.EqualFunc(board, before, slices.Equal) {
			return Question{Board: board}
		}
	}
}

// withoutLines yields the corners of a large board, and then the board less
// one row and one column.
func withoutLines(board [][]int) iter.Seq[[][]int] {
	return func(yield func([][]int) bool) {
		n := len(board)
		for side := 2; side < n-1; side *= 2 {
			for corner := range 4 {
				top, left := corner/2*(n-side), corner%2*(n-side)
				if !yield(GridOf(side, func(r, c int) int { return board[top+r][left+c] })) {
					return
				}
			}
		}
		// Every pair is too many on a large board: try those on its diagonal.
		for pair := 0; n > 1 && pair < n*n; pair++ {
			row, column := pair/n, pair%n
			if n > 6 && row != column {
				continue
			}
			if !yield(GridOf(n-1, func(r, c int) int { return board[skip(r, row)][skip(c, column)] })) {
				return
			}
		}
	}
}

func skip(i, dropped int) int {
	if i >= dropped {
		return i + 1
	}
	return i
}

// withSmallerTiles yields the board with all tiles above some value halved,
// which mostly keeps the same merges, and then with one tile halved.
func withSmallerTiles(board [][]int) iter.Seq[[][]int] {
	return func(yield func([][]int) bool) {
		n, tiles := len(board), slices.Concat(board...)
		halved := func(chosen func(cell int) bool) [][]int {
			return GridOf(n, func(r, c int) int {
				if chosen(r*n + c) {
					return board[r][c] / 2
				}
				return board[r][c]
			})
		}
		for above := 2; above < slices.Max(tiles); above *= 2 {
			if !yield(halved(func(cell int) bool { return tiles[cell] > above })) {
				return
			}
		}
		for one, tile := range tiles {
			if tile > 2 && !yield(halved(func(cell int) bool { return cell == one })) {
				return
			}
		}
	}
}

// descend moves to the first failing neighbour until there is none.
func descend[Grid any](grid Grid, neighbours func(Grid) iter.Seq[Grid], fails func(Grid) bool) Grid {
	for moved := true; moved; {
		moved = false
		for next := range neighbours(grid) {
			if fails(next) {
				grid, moved = next, true
				break
			}
		}
	}
	return grid
}

// clearBlocks sets to 0 each block of the given side that the failure does not need.
func clearBlocks[Cell int | int8](grid [][]Cell, block int, fails func([][]Cell) bool) [][]Cell {
	n := len(grid)
	for top := 0; top < n; top += block {
		for left := 0; left < n; left += block {
			rows := grid[top:min(top+block, n)]
			if !slices.ContainsFunc(rows, func(row []Cell) bool { return anySet(row[left:min(left+block, n)]) }) {
				continue
			}
			cleared := GridOf(n, func(r, c int) Cell { return grid[r][c] })
			for _, row := range cleared[top:min(top+block, n)] {
				clear(row[left:min(left+block, n)])
			}
			if fails(cleared) {
				grid = cleared
			}
		}
	}
	return grid
}

func anySet[Cell int | int8](cells []Cell) bool {
	return slices.ContainsFunc(cells, func(cell Cell) bool { return cell != 0 })
}
