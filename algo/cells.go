package algo

import "fmt"

// clockwiseSteps are the moves up, right, down and left.
var clockwiseSteps = [4][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

// checkCellRange wants a rectangle with sides up to maxSide and values from lo to hi.
func checkCellRange(name string, cells [][]int, maxSide, lo, hi int) error {
	if err := inRange("the height of the "+name, len(cells), 1, maxSide); err != nil {
		return err
	}
	for r, row := range cells {
		if len(row) != len(cells[0]) {
			return fmt.Errorf("algo: row %d of the %s has %d cells, want %d", r, name, len(row), len(cells[0]))
		}
		for c, value := range row {
			if value < lo || value > hi {
				return fmt.Errorf("algo: cell (%d, %d) of the %s is %d, want %d to %d", r, c, name, value, lo, hi)
			}
		}
	}
	return inRange("the width of the "+name, len(cells[0]), 1, maxSide)
}

// cellsHolding lists the cells with a value, in reading order.
func cellsHolding(cells [][]int, value int) (found [][2]int) {
	for r, row := range cells {
		for c := range row {
			if row[c] == value {
				found = append(found, [2]int{r, c})
			}
		}
	}
	return found
}

// A framedBoard is a grid in one slice with a border around it, so that every
// cell has four neighbours.
type framedBoard struct {
	cells []int
	width int // with the border
}

func frameBoard(cells [][]int, border int) framedBoard {
	b := framedBoard{width: len(cells[0]) + 2}
	b.cells = make([]int, b.width*(len(cells)+2))
	for i := range b.cells {
		b.cells[i] = border
	}
	for r, row := range cells {
		copy(b.cells[b.index(r, 0):], row)
	}
	return b
}

func (b framedBoard) index(row, column int) int { return (row+1)*b.width + column + 1 }

func (b framedBoard) place(index int) [2]int { return [2]int{index/b.width - 1, index%b.width - 1} }

func (b framedBoard) around(index int) [4]int {
	return [4]int{index - b.width, index + 1, index + b.width, index - 1}
}

func (b framedBoard) grid() [][]int {
	cells := newGrid(len(b.cells)/b.width-2, b.width-2)
	for r, row := range cells {
		copy(row, b.cells[b.index(r, 0):])
	}
	return cells
}

// group appends to members the cells that joins leads to from start, and marks them as seen.
func (b framedBoard) group(members []int, start int, seen []bool, joins func(from, to int) bool) []int {
	seen[start] = true
	next := len(members)
	for members = append(members, start); next < len(members); next++ {
		for _, to := range b.around(members[next]) {
			if !seen[to] && joins(b.cells[members[next]], b.cells[to]) {
				seen[to], members = true, append(members, to)
			}
		}
	}
	return members
}
