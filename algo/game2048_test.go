package algo

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestSlideFollowsTheRules(t *testing.T) {
	for _, line := range [][2][]int{
		{{2, 2, 2, 0}, {4, 2, 0, 0}},
		{{2, 2, 4, 8}, {4, 4, 8, 0}},
		{{2, 0, 0, 2}, {4, 0, 0, 0}},
		{{2, 2, 2, 2}, {4, 4, 0, 0}},
		{{0, 2, 4, 2}, {2, 4, 2, 0}},
	} {
		board := newGrid(4, 4)
		board[1] = line[0]
		if got, _ := Slide(board, Left); !slices.Equal(got[1], line[1]) {
			t.Errorf("%v slid left is %v, want %v", line[0], got[1], line[1])
		}
	}
	for dir, want := range map[Direction][][]int{
		Left: {{4, 0}, {4, 0}}, Right: {{0, 4}, {0, 4}}, Up: {{2, 2}, {4, 0}}, Down: {{2, 0}, {4, 2}},
	} {
		if got, _ := Slide([][]int{{2, 2}, {4, 0}}, dir); !reflect.DeepEqual(got, want) {
			t.Errorf("%v gives %v, want %v", dir, got, want)
		}
	}
}

func TestTaughtSearchesAgreeWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		side, moves, kinds, gaps := 1+rng.IntN(4), rng.IntN(5), 1+rng.IntN(6), rng.IntN(4)
		board := newGrid(side, side)
		for i := range side * side {
			if rng.IntN(4) >= gaps {
				board[i/side][i%side] = 2 << rng.IntN(kinds)
			}
		}
		before := cloneGrid(board)
		want, _ := Game2048Brute(board, moves)
		verify := func(play Play, _ Work, err error) {
			t.Helper()
			end := board
			for _, dir := range play.Moves {
				end, _ = SlideTaught(end, dir, nil)
			}
			if err != nil || play.Best != want || largestTile(end) != want || len(play.Moves) > moves || !reflect.DeepEqual(board, before) {
				t.Fatalf("%v in %d moves: %v, %v; want %d", before, moves, play, err, want)
			}
		}
		verify(Game2048Taught(board, moves, nil))
		for _, prune := range []Pruning{SkipUnchanged, SkipSeen, BoundDoubling, BoundTiles, Pruning(rng.IntN(16))} {
			verify(Game2048Pruned(board, moves, prune, nil))
		}
	}
}

func TestWorkOfFiveMoves(t *testing.T) {
	board := [][]int{{2, 4}, {0, 2}}
	if _, work, _ := Game2048Taught(board, 5, nil); work != (Work{Calls: 1365, Moves: 5120}) {
		t.Errorf("replaying: %+v", work)
	}
	if _, work, _ := Game2048Pruned(board, 5, 0, nil); work != (Work{Calls: 1365, Moves: 1364}) {
		t.Errorf("one slide per edge: %+v", work)
	}
}
