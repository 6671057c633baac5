package paper

import (
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/lessons/book"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*practice.Ladder {
	// No two neighbours agree, so every region is cut.
	checkered := func(side int) [][]int {
		return grid.Of(side, side, func(row, column int) int { return (row + column) % 2 })
	}
	spaced := func(side int) string { return book.Counted(checkered(side)) }
	taught := []practice.Way{{Name: "본문의 재귀", Calls: func(side int) (int, error) {
		_, work, err := algo.PaperTaught(checkered(side), algo.CornerAndSize, nil)
		return work.Calls, err
	}}}
	sides := []int{2, 4, 8, 16, 32, 64}
	return map[int]*practice.Ladder{
		2630: {Axis: "N", Sizes: sides, Drawn: 4, Input: spaced, Taught: taught},
		1992: {Axis: "N", Sizes: sides, Drawn: 4, Input: func(side int) string { return strings.ReplaceAll(spaced(side), " ", "") }, Taught: taught},
		1780: {Axis: "N", Sizes: []int{1, 3, 9, 27, 81}, Drawn: 3, Input: spaced},
	}
}
