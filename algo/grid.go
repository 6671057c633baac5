package algo

import (
	"fmt"

	"github.com/algonote/algonote/internal/grid"
)

// The taught forms have variables called grid, so they call the package by these names.

func newGrid(rows, columns int) [][]int { return grid.New[int](rows, columns) }

func cloneGrid(cells [][]int) [][]int { return grid.Clone(cells) }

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
