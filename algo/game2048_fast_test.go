package algo

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// A boardKind says how to fill a random board.
type boardKind struct {
	name            string
	side            int
	filled          float64 // the chance that a cell has a tile
	lowest, highest int     // the range of exponents
}

func (kind boardKind) deal(random *rand.Rand) [][]int {
	board := newGrid(kind.side, kind.side)
	for _, row := range board {
		for c := range row {
			if random.Float64() < kind.filled {
				row[c] = 1 << (kind.lowest + random.IntN(kind.highest-kind.lowest+1))
			}
		}
	}
	return board
}

// anyBoard deals a full, sparse, uniform or nearly locked board of small or
// huge tiles.
func anyBoard(random *rand.Rand, side int) [][]int {
	kind := boardKind{side: side, filled: min(1, 1.4*random.Float64()), lowest: 1}
	spread := random.IntN(1 + random.IntN(12))
	if random.IntN(8) == 0 {
		kind.lowest = 30 - spread
	}
	kind.highest = kind.lowest + spread
	board := kind.deal(random)
	if random.IntN(8) == 0 {
		kept := random.IntN(3) // how many cells may break the lock
		for _, cell := range random.Perm(side * side)[min(kept, side*side):] {
			board[cell/side][cell%side] = 2 << ((cell/side + cell%side) % 2)
		}
	}
	return board
}

func replayedBest(board [][]int, moves []Direction) int {
	for _, dir := range moves {
		board, _ = Slide(board, dir)
	}
	return largestTile(board)
}

// verifyGame2048 checks that the play is right, can be replayed, and is shortest.
func verifyGame2048(t *testing.T, board [][]int, moves int) {
	t.Helper()
	play, err := Game2048(board, moves)
	if want, _ := Game2048Brute(board, moves); play.Best != want || err != nil {
		t.Fatalf("Game2048(%v, %d) = %v, %v, want %d", board, moves, play, err, want)
	}
	if got := replayedBest(board, play.Moves); got != play.Best || len(play.Moves) > moves {
		t.Fatalf("Game2048(%v, %d) = %v, but those moves make %d", board, moves, play, got)
	}
	if len(play.Moves) > 0 {
		if sooner, _ := Game2048Brute(board, len(play.Moves)-1); sooner == play.Best {
			t.Fatalf("Game2048(%v, %d) = %v, but fewer moves do", board, moves, play)
		}
	}
}

func TestGame2048OnEveryTinyBoard(t *testing.T) {
	tiles := []int{0, 2, 4, 8, 16}
	for _, tile := range tiles {
		verifyGame2048(t, [][]int{{tile}}, 3)
	}
	for code := range 625 {
		board := [][]int{{tiles[code%5], tiles[code/5%5]}, {tiles[code/25%5], tiles[code/125]}}
		for moves := range 6 {
			verifyGame2048(t, board, moves)
		}
	}
}

func TestGame2048AgreesWithBruteForce(t *testing.T) {
	random := seededRandom(4)
	for _, batch := range []struct{ boards, minSide, maxSide, moves int }{
		{3000, 3, 6, 4}, {500, 3, 8, 5}, {40, 3, 5, 7}, {300, 9, 32, 3}, {20, 20, 32, 5},
	} {
		for range batch.boards {
			side := batch.minSide + random.IntN(batch.maxSide-batch.minSide+1)
			verifyGame2048(t, anyBoard(random, side), batch.moves)
		}
	}
}

func TestGame2048AtItsLimits(t *testing.T) {
	board := boardKind{side: 32, filled: 1, lowest: 30, highest: 30}.deal(seededRandom(6))
	if play, _ := Game2048(board, 20); play.Best != 1<<40 || len(play.Moves) != 10 || replayedBest(board, play.Moves) != 1<<40 {
		t.Errorf("1024 tiles of 2^30 gave %v, want 2^40 in ten moves", play)
	}
	for cell := range 32 * 32 {
		board[cell/32][cell%32] = 2 << ((cell/32 + cell%32) % 2)
	}
	if play, work, _ := Game2048Context(t.Context(), board, 20, nil); play.Best != 4 || play.Moves != nil || work.Calls > 10_000 {
		t.Errorf("a locked board gave %v after %d nodes, want 4, no moves and few nodes", play, work.Calls)
	}
}

var crowdedBoard = boardKind{"all-tiles", 20, 1, 1, 10}

func TestGame2048RepeatsItselfAndKeepsTheBoard(t *testing.T) {
	board := crowdedBoard.deal(seededRandom(7))
	original := cloneGrid(board)
	play, work, _ := Game2048Context(t.Context(), board, 11, nil)
	again, workAgain, _ := Game2048Context(t.Context(), board, 11, func(float64) {})
	if !reflect.DeepEqual(play, again) || work != workAgain {
		t.Errorf("got %v and %+v, then %v and %+v", play, work, again, workAgain)
	}
	if !reflect.DeepEqual(board, original) {
		t.Error("the search changed the board")
	}
}

func TestGame2048ReportsRisingProgressOften(t *testing.T) {
	var reports []float64
	_, work, _ := Game2048Context(t.Context(), crowdedBoard.deal(seededRandom(8)), 12, func(done float64) {
		reports = append(reports, done)
	})
	if !slices.IsSorted(reports) || reports[0] != 0 || reports[len(reports)-1] != 1 {
		t.Errorf("progress was %v, want a rise from 0 to 1", reports)
	}
	if len(reports) < max(work.Calls/1000, 5) {
		t.Errorf("%d reports in %d nodes, want one in a thousand", len(reports), work.Calls)
	}
}

func TestGame2048StopsAtTheReportThatCancelsIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	board, reports := crowdedBoard.deal(seededRandom(9)), 0
	play, _, err := Game2048Context(ctx, board, 20, func(float64) {
		if reports++; reports == 5 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || reports != 5 {
		t.Errorf("got %v after %d reports, want cancellation at the fifth", err, reports)
	}
	if got := replayedBest(board, play.Moves); got != play.Best {
		t.Errorf("the play so far is %v, but those moves make %d", play, got)
	}
}
