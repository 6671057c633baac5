// Package grid builds rectangles of values whose rows share one allocation.
package grid

// New returns a grid of zero values.
func New[Cell any](rows, columns int) [][]Cell {
	cells := make([]Cell, rows*columns)
	grid := make([][]Cell, rows)
	for r := range grid {
		grid[r] = cells[r*columns : (r+1)*columns : (r+1)*columns]
	}
	return grid
}

// Of returns the grid whose cells are given by cell, in reading order.
func Of[Cell any](rows, columns int, cell func(row, column int) Cell) [][]Cell {
	grid := New[Cell](rows, columns)
	for r, row := range grid {
		for c := range row {
			row[c] = cell(r, c)
		}
	}
	return grid
}

// Clone returns a copy of a grid whose rows are equally long.
func Clone[Cell any](grid [][]Cell) [][]Cell {
	if len(grid) == 0 {
		return nil
	}
	clone := New[Cell](len(grid), len(grid[0]))
	for r := range grid {
		copy(clone[r], grid[r])
	}
	return clone
}
