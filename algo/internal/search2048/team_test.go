package search2048

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSeveralCoresFindTheMovesOfOne(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for i := range 600 {
		board, moves := randomBoard(random, 2+i%9), 3+i%10
		want, _ := Run(t.Context(), board, moves, nil)
		s := search{ctx: t.Context(), seen: newTable(1), cores: 2 + i%5}
		got, err := s.run(board, moves)
		if err != nil || got.Best != want.Best || !slices.Equal(got.Moves, want.Moves) {
			t.Fatalf("%v in %d moves on %d cores: got %+v (%v), want %+v", board, moves, s.cores, got, err, want)
		}
	}
}
