package paper

import (
	"strings"

	"github.com/algonote/algonote/kit/board"
	"github.com/algonote/algonote/kit/lesson"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*lesson.Ladder {
	// No two neighbours agree, so every region is cut.
	spaced := func(side int) string { return board.Text(checkeredSheet(side)) + "\n" }
	taught := []lesson.Way{{Name: "본문의 재귀", Run: func(side int) { newCutter(checkeredSheet(side), cornerAndSize).run() }}}
	sides := []int{2, 4, 8, 16, 32, 64}
	return map[int]*lesson.Ladder{
		2630: {Axis: "N", Sizes: sides, Drawn: 4, Input: spaced, Taught: taught},
		1992: {Axis: "N", Sizes: sides, Drawn: 4, Input: func(side int) string { return strings.ReplaceAll(spaced(side), " ", "") }, Taught: taught},
		1780: {Axis: "N", Sizes: []int{1, 3, 9, 27, 81}, Drawn: 3, Input: spaced},
	}
}
