package algo

import "context"

// Game2048 returns the largest tile within the given moves, and moves that make it.
func Game2048(board [][]int, moves int) (Play, error) {
	play, _, err := Game2048Context(context.Background(), board, moves, nil)
	return play, err
}

// Game2048Context is [Game2048] with cancellation, progress and a count of work.
func Game2048Context(ctx context.Context, board [][]int, moves int, progress func(done float64)) (Play, Work, error) {
	play, work, err := Game2048Pruned(board, moves, SkipUnchanged|SkipSeen|BoundTiles, func(Step) bool { return ctx.Err() == nil })
	if err != nil {
		return Play{}, Work{}, err
	}
	if progress != nil {
		progress(1)
	}
	return play, work, ctx.Err()
}
