package search2048

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLayoutsFollowTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var rows, slid, turned, want layout // reused, so stale cells lie past the end
	for i := range 3000 {
		board := randomBoard(random, 1+i%maxSide)
		rows.read(board, false)
		odd := slid.slide(&rows, nil)
		for w, dir := range []Direction{front: Left, back: Right} {
			if wall(w) == back {
				slid.slideBackInstead(odd, noTile)
			}
			moved := slideWhole(board, dir)
			want.read(moved, false)
			if !bytes.Equal(slid.cells[:slid.size], want.cells[:want.size]) {
				t.Fatalf("%v slid to wall %d is %v, want %v", board, w, slid.cells[:slid.size], want.cells[:want.size])
			}

			var found survey
			found.take(&slid, 0)
			turned.turn(&slid, found.lengths[:found.lines], wall(w))
			if wall(w) == back {
				for _, row := range moved {
					slices.Reverse(row) // turned lines count from the wall
				}
			}
			want.read(moved, true)
			if !bytes.Equal(turned.cells[:turned.size], want.cells[:want.size]) {
				t.Fatalf("%v turned at wall %d is %v, want %v", board, w, turned.cells[:turned.size], want.cells[:want.size])
			}
		}
	}
}
