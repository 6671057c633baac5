package judge

import (
	"slices"
	"testing"
)

// The fixed cases are those that two seeds share.
func TestFixedBoardsExposeEveryMistake(t *testing.T) {
	for moves, name := range map[int]string{5: "12100", 10: "12094"} {
		p := find(t, name)
		var boards [][][]int
		answers, others := map[*int]int{}, casesOf(t, p, 1)
		for _, text := range casesOf(t, p, 0) {
			arguments, _ := p.Arguments(text)
			if board := arguments[0].([][]int); len(board) < 20 && slices.Contains(others, text) {
				boards, answers[&board[0][0]] = append(boards, board), player{moves: moves}.solve(board)
			}
		}
		for name, wrong := range wrongPlayers(moves) {
			if !slices.ContainsFunc(boards, func(board [][]int) bool { return wrong.solve(board) != answers[&board[0][0]] }) {
				t.Errorf("%d moves: no board exposes %q", moves, name)
			}
		}
	}
}
