package p11660

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the corner not added back": setter.WrongWithin(2, forgetsTheCorner),
		"rows and columns swapped":  setter.WrongWithin(2, swapsRowsAndColumns),
	}
}

func forgetsTheCorner(table [][]int, rectangles [][4]int) ([]int, error) {
	var corners [][4]int
	for _, r := range rectangles {
		corners = append(corners, [4]int{1, 1, max(r[0]-1, 1), max(r[1]-1, 1)})
	}
	sums, err := algo.RectangleSums(table, append(corners, rectangles...))
	for i, r := range rectangles {
		if r[0] > 1 && r[1] > 1 {
			sums[len(corners)+i] -= sums[i]
		}
	}
	return sums[len(corners):], err
}

func swapsRowsAndColumns(table [][]int, rectangles [][4]int) ([]int, error) {
	for i, r := range rectangles {
		rectangles[i] = [4]int{r[1], r[0], r[3], r[2]}
	}
	return algo.RectangleSums(table, rectangles)
}
