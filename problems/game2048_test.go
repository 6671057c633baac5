package problems

import (
	"slices"
	"testing"

	"github.com/algonote/algonote/problems/internal/setter"
)

// The fixed cases are those that two seeds share.
func TestFixedBoardsExposeEveryMistake(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches every play")
	}
	for moves, name := range map[int]string{5: "12100", 10: "12094"} {
		t.Run(name, func(t *testing.T) {
			skipUnlessChosen(t, name)
			t.Parallel()
			p := find(t, name)
			var boards [][][]int
			answers, others := map[*int]int{}, casesOf(t, p, 1)
			for _, text := range casesOf(t, p, 0) {
				arguments, _ := p.Arguments(text)
				if board := arguments[0].([][]int); len(board) < 20 && slices.Contains(others, text) {
					boards, answers[&board[0][0]] = append(boards, board), setter.Player(moves)(board)
				}
			}
			for name, wrong := range setter.EveryWrongPlayer(moves) {
				if !slices.ContainsFunc(boards, func(board [][]int) bool { return wrong(board) != answers[&board[0][0]] }) {
					t.Errorf("no board exposes %q", name)
				}
			}
		})
	}
}
