package algo

import "fmt"

func newGrid(rows, columns int) [][]int {
	cells := make([]int, rows*columns)
	grid := make([][]int, rows)
	for r := range grid {
		grid[r] = cells[r*columns : (r+1)*columns : (r+1)*columns]
	}
	return grid
}

func cloneGrid(grid [][]int) [][]int {
	clone := newGrid(len(grid), len(grid[0]))
	for r := range grid {
		copy(clone[r], grid[r])
	}
	return clone
}

func checkSquare[Cell any](name string, grid [][]Cell, maxSide int) error {
	if err := inRange("the side of the "+name, len(grid), 1, maxSide); err != nil {
		return err
	}
	for r, row := range grid {
		if len(row) != len(grid) {
			return fmt.Errorf("algo: row %d of the %s has %d cells, want %d", r, name, len(row), len(grid))
		}
	}
	return nil
}
