package setter

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/grid"
)

// BoardOf fills a board with values picked at random. Repeat one to make it likelier.
func BoardOf(random *rand.Rand, rows, columns int, values ...int) [][]int {
	return grid.Of(rows, columns, func(int, int) int { return values[random.IntN(len(values))] })
}

// Sprinkle writes values into different cells of a board, and returns the board.
func Sprinkle(random *rand.Rand, cells [][]int, values ...int) [][]int {
	columns := len(cells[0])
	for i, cell := range random.Perm(len(cells) * columns)[:len(values)] {
		cells[cell/columns][cell%columns] = values[i]
	}
	return cells
}

// Copies returns count times the value.
func Copies(count, value int) []int { return slices.Repeat([]int{value}, count) }

// CellsOf lists the cells of a board that hold a value, in reading order.
func CellsOf(cells [][]int, value int) (found [][2]int) {
	for r, row := range cells {
		for c := range row {
			if row[c] == value {
				found = append(found, [2]int{r, c})
			}
		}
	}
	return found
}
