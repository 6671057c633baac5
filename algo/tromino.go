package algo

import (
	"errors"
	"fmt"
	"math"

	tilings "github.com/algonote/algonote/internal/tiling"
)

// TrominoTaught covers a floor of side 2^k, all but the hole at (x, y), with
// L-shaped tiles of three cells, in O(4^k) time, for k up to 11. (1, 1) is the
// bottom left. The result has −1 at the hole and numbers the tiles from 1.
//
// It reports calls of cover(top, left, size, holeRow, holeColumn) and the act
// place(tile), with the floor so far as the grid.
func TrominoTaught(k, x, y int, observe Observer) ([][]int, Work, error) {
	row, column, err := findHole(k, x, y, 11)
	if err != nil {
		return nil, Work{}, err
	}
	t := &trominoRun{run: run{observe: observe, grid: newGrid(1<<k, 1<<k)}}
	t.grid[row][column] = -1
	t.cover(0, 0, 1<<k, floorCell{row, column})
	return t.grid, t.Work, nil
}

type floorCell struct{ row, col int }

type trominoRun struct {
	run
	tiles int
}

func (t *trominoRun) cover(top, left, size int, hole floorCell) {
	if !t.enter("cover", top, left, size, hole.row, hole.col) {
		return
	}
	defer t.leave()
	half := size / 2
	holes := centreCells(top+half, left+half)
	holes[(hole.row-top)/half*2+(hole.col-left)/half] = hole
	t.place(holes, hole)
	if size == 2 {
		return
	}
	t.cover(top, left, half, holes[0])
	t.cover(top, left+half, half, holes[1])
	t.cover(top+half, left, half, holes[2])
	t.cover(top+half, left+half, half, holes[3])
}

// centreCells returns the cells around the top left corner of (row, col).
func centreCells(row, col int) [4]floorCell {
	return [4]floorCell{{row - 1, col - 1}, {row - 1, col}, {row, col - 1}, {row, col}}
}

// place lays one tile on the three cells that are not the hole.
func (t *trominoRun) place(cells [4]floorCell, hole floorCell) {
	t.tiles++
	for _, cell := range cells {
		if cell != hole {
			t.grid[cell.row][cell.col] = t.tiles
			t.Cells++
		}
	}
	t.act("place", t.tiles)
}

// findHole turns the problem's (x, y) into a row and a column.
func findHole(k, x, y, maxK int) (row, column int, err error) {
	if err := inRange("k", k, 1, maxK); err != nil {
		return 0, 0, err
	}
	side := 1 << k
	return side - y, x - 1, errors.Join(inRange("x", x, 1, side), inRange("y", y, 1, side))
}

// CheckTiling returns nil if tiling is a right answer for k, x and y: −1 at the
// hole only, and each positive number on three cells that form an L.
// Otherwise it names the first fault, in reading order.
func CheckTiling(tiling [][]int, k, x, y int) error {
	if _, _, err := findHole(k, x, y, 11); err != nil {
		return err
	}
	if fault := tilings.Fault(tiling, k, x, y, math.MaxInt); fault != nil {
		return fmt.Errorf("algo: %v", fault)
	}
	return nil
}
