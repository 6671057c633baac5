package algo

import (
	"errors"
	"fmt"
	"math"

	tilings "github.com/algonote/algonote/internal/tiling"
)

type floorCell struct{ row, col int }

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
