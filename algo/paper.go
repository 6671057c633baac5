package algo

import (
	"fmt"
)

// Pieces counts the squares of one colour that a sheet is cut into.
// White cells are 0 and gray cells are 1.
type Pieces struct{ White, Gray int }

func checkSheet(sheet [][]int) error {
	if err := checkShape(sheet, inFour); err != nil {
		return err
	}
	for r, row := range sheet {
		for c, cell := range row {
			if cell != 0 && cell != 1 {
				return fmt.Errorf("algo: cell [%d][%d] is %d, want 0 or 1", r, c, cell)
			}
		}
	}
	return nil
}
