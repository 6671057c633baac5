package p2630

import "github.com/algonote/algonote/problems/internal/setter"

func paperPieces(sheet [][]int) (white, blue int) {
	var counts [3]int
	setter.CutSheet(sheet, 0, 0, len(sheet), 2, &counts)
	return counts[1], counts[2]
}
