package judge

import (
	"slices"
	"testing"
)

// The fixed cases are the same under every seed.
func TestFixedBoardsExposeEveryMistake(t *testing.T) {
	for moves, fixed := range map[int][][][]int{5: fiveMoveBoards(), 10: tenMoveBoards()} {
		cases := append(tinyBoards(), boards(fixed)...)
		answers := map[*int]int{}
		for _, q := range cases {
			answers[&q.Board[0][0]] = player{moves: moves}.solve(q.Board)
		}
		for name, wrong := range wrongPlayers(moves) {
			if !slices.ContainsFunc(cases, func(q question) bool { return wrong.solve(q.Board) != answers[&q.Board[0][0]] }) {
				t.Errorf("%d moves: no board exposes %q", moves, name)
			}
		}
	}
}
