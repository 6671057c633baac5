package paper

import (
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	return map[int]any{2630: drawWrongPieces, 1992: drawWrongPieces, 1780: drawWrongNinths, 1074: drawWrongTurn, 2447: drawWrongStars}
}

func drawWrongPieces(f *kit.Frame, sheet [][]int, want, got string) {
	f.Scene("반례 종이를 바르게 자른 모습", cut(f, sheet, corners).draw(sheet).Small())
	lesson.CompareCounts(f, want, got, colourNames...)
}

func drawWrongNinths(f *kit.Frame, sheet [][]int, want, got string) {
	f.Scene("반례 종이 (−1 주황, 0 흰색, 1 파란색)", drawSheet(sheet).Small())
	lesson.CompareCounts(f, want, got, "−1", "0", "1")
}
