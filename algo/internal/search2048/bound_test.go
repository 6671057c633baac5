package search2048

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func worthFrom(board [][]int, lowest int) (total int) {
	for _, tile := range slices.Concat(board...) {
		if tile >= 1<<lowest {
			total += tile
		}
	}
	return total
}

func TestLossIsWhatMakingTheMoveLoses(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	var rows layout
	var found survey
	for i := range 3000 {
		w, urgent := wall(random.IntN(2)), random.IntN(6)
		board := slideWhole(randomBoard(random, 1+i%maxSide), []Direction{front: Left, back: Right}[w])
		rows.read(board, false)
		found.take(&rows, urgent)
		along, across := found.lossAlong(), found.lossAcross(w)
		for dir, got := range []int{Left: along, Right: along, Up: across, Down: across} {
			if want := worthFrom(board, urgent) - worthFrom(slideWhole(board, Direction(dir)), urgent+1); got != want {
				t.Fatalf("%v, urgent %d, direction %d: the loss is %d, want %d", board, urgent, dir, got, want)
			}
		}
	}
}
