package hanoi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	return map[int]any{11729: drawWrongMove, 1914: drawWrongMove, 23250: drawWrongKthMove}
}

const tallestDrawn = 10

// drawWrongMove shows the pegs after the first move that differs, or else where the moves end.
func drawWrongMove(f *kit.Frame, n int, expected, actual string) {
	want, got := readMoves(expected), readMoves(actual)
	if n > tallestDrawn || actual == "" || slices.Equal(want, got) || len(want) == 0 {
		return
	}
	same := 0
	for same < min(len(want), len(got)) && want[same] == got[same] {
		same++
	}
	drawMoves(f, n, "정답", want[:min(len(want), same+1)])
	drawMoves(f, n, "내 답", got[:min(len(got), same+1)])
}

func drawWrongKthMove(f *kit.Frame, n, k int, expected, actual string) {
	if n > tallestDrawn || len(readMoves(actual)) != 1 {
		return
	}
	var before [][2]int
	for _, move := range hanoiMoves(f, n)[:k-1] {
		before = append(before, [2]int{move.From, move.To})
	}
	drawMoves(f, n, "정답", slices.Concat(before, readMoves(expected)))
	drawMoves(f, n, "내 답", slices.Concat(before, readMoves(actual)))
}

// readMoves keeps the lines of an output that name two pegs.
func readMoves(output string) [][2]int {
	var moves [][2]int
	for line := range strings.Lines(output) {
		if pegs, ok := lesson.Numbers(line, 2); ok && slices.Min(pegs) >= 1 && slices.Max(pegs) <= 3 {
			moves = append(moves, [2]int(pegs))
		}
	}
	return moves
}

func drawMoves(f *kit.Frame, n int, whose string, moves [][2]int) {
	pegs, moved, title := newTower(n), 0, whose+": 이동 없음"
	for i, move := range moves {
		moved = pegs.Top(move[0])
		pegs.Carry(1, move[0], move[1])
		title = fmt.Sprintf("%s: %d번째 이동(%d → %d) 직후", whose, i+1, move[0], move[1])
	}
	f.Scene(title, pegs.Draw(pegStyle{Marked: func(disc int) bool { return disc == moved }}))
}
