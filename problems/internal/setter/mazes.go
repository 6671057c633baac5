package setter

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/grid"
)

// Winding is a square with one corridor, which turns at alternate ends of its rows.
func Winding(side, open, wall int) [][]int {
	return grid.Of(side, side, func(r, c int) int {
		if r%2 == 0 || r%4 == 1 && c == side-1 || r%4 == 3 && c == 0 {
			return open
		}
		return wall
	})
}

// Scattered has usual in each cell, but for percent in a hundred that are other.
func Scattered(random *rand.Rand, rows, columns, usual, other, percent int) [][]int {
	return grid.Of(rows, columns, func(_, _ int) int {
		if random.IntN(100) < percent {
			return other
		}
		return usual
	})
}

// DigitRows returns a line of unspaced digits for each row.
func DigitRows(rows [][]int) string { return strings.ReplaceAll(Rows(rows), " ", "") }

// Beside returns the cells next to at that lie in the grid.
func Beside(cells [][]int, at [2]int) [][2]int {
	r, c := at[0], at[1]
	return slices.DeleteFunc([][2]int{{r, c + 1}, {r + 1, c}, {r, c - 1}, {r - 1, c}}, func(to [2]int) bool {
		return to[0] < 0 || to[0] >= len(cells) || to[1] < 0 || to[1] >= len(cells[0])
	})
}
