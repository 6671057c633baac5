package p1780

import "github.com/algonote/algonote/problems/internal/setter"

func ninePieces(sheet [][]int) (minus, zero, plus int) {
	var counts [3]int
	setter.CutSheet(sheet, 0, 0, len(sheet), 3, &counts)
	return counts[0], counts[1], counts[2]
}
