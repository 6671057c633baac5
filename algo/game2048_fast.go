package algo

import (
	"context"
	"errors"

	"github.com/algonote/algonote/algo/internal/search2048"
)

// Game2048 returns the largest tile within the given moves, from 0 to 20, and a
// shortest play that makes it. The side is at most 32, and a tile at most 2^30.
//
// The search is exact, keeps under 256 MB, and uses all cores without changing
// the play that it returns. Its time is exponential: on a full board each move
// costs about three times the one before, so use
// [Game2048Context] where a search of more than ten moves may need stopping.
func Game2048(board [][]int, moves int) (Play, error) {
	if err := checkGame(board, moves); err != nil {
		return Play{}, err
	}
	return playOf(search2048.RunOnAllCores(board, moves)), nil
}

// Work is what a search did, counted while it ran.
type Work struct {
	Calls int // the nodes of its tree
	Moves int // the boards that it slid
}

// Game2048Context is [Game2048] with progress, cancellation and a count of
// work: Calls are the nodes visited, and Moves the slides made. A search that
// finishes gives the same Play and Work every time, on every machine.
//
// It runs on the calling goroutine alone. About once a millisecond or oftener
// it calls progress, unless that is nil, with an estimate that rises from 0 to
// 1, and then looks at ctx. Once ctx is done it returns ctx's error, with the
// best play found so far.
func Game2048Context(ctx context.Context, board [][]int, moves int, progress func(done float64)) (Play, Work, error) {
	if err := checkGame(board, moves); err != nil {
		return Play{}, Work{}, err
	}
	result, err := search2048.Run(ctx, board, moves, progress)
	return playOf(result), Work{Calls: result.Nodes, Moves: result.Slides}, err
}

func checkGame(board [][]int, moves int) error {
	return errors.Join(checkBoard(board), inRange("moves", moves, 0, 20))
}

func playOf(result search2048.Result) Play {
	play := Play{Best: result.Best}
	directions := [...]Direction{search2048.Left: Left, search2048.Down: Down, search2048.Right: Right, search2048.Up: Up}
	for _, move := range result.Moves {
		play.Moves = append(play.Moves, directions[move])
	}
	return play
}
