package algo

import (
	"errors"
	"math/bits"
	"slices"
)

// A Pruning is a set of reasons to leave part of the 2048 tree unsearched.
// Join them with |. None of them changes the best tile.
type Pruning int

// The prunings of the lesson.
const (
	SkipUnchanged Pruning = 1 << iota // a move that changes nothing only wastes a move
	SkipSeen                          // this board was searched with as many moves left
	BoundDoubling                     // doubling the largest tile on every move would not beat the best
	BoundTiles                        // merging every equal pair on every move would not beat the best
)

// maxSeenCells bounds the memory of SkipSeen; later boards are not remembered.
const maxSeenCells = 1 << 24

// Game2048Pruned searches up to 10 moves depth first, sliding once per edge of
// the tree and applying the given prunings; with none it visits every node.
// It reports calls of search(directions so far…), with the board as the grid,
// and the acts skip(pruning, direction) for a child left out and bound(pruning)
// for a node left without children.
func Game2048Pruned(board [][]int, moves int, prune Pruning, observe Observer) (Play, Work, error) {
	const all = SkipUnchanged | SkipSeen | BoundDoubling | BoundTiles
	if err := errors.Join(checkBoard(board), inRange("moves", moves, 0, 10), inRange("pruning", int(prune), 0, int(all))); err != nil {
		return Play{}, Work{}, err
	}
	s := &prunedRun{run: run{observe: observe}, prune: prune, seen: map[string]int{}}
	s.seenBefore(board, moves)
	s.search(board, nil, moves)
	return s.play, s.Work, nil
}

type prunedRun struct {
	run
	prune Pruning
	seen  map[string]int // the most moves left that each board was searched with
	play  Play
}

func (s *prunedRun) search(board [][]int, path []int, left int) {
	s.grid = board
	if !s.enter("search", path...) {
		return
	}
	defer s.leave()
	largest := largestTile(board)
	if largest > s.play.Best {
		s.play = Play{Best: largest}
		for _, dir := range path {
			s.play.Moves = append(s.play.Moves, Direction(dir))
		}
	}
	switch {
	case left == 0:
		return
	case s.prune&BoundDoubling != 0 && largest<<left <= s.play.Best:
		s.act("bound", int(BoundDoubling))
		return
	case s.prune&BoundTiles != 0 && pairingBound(board, left) <= s.play.Best:
		s.act("bound", int(BoundTiles))
		return
	}
	for dir := range 4 {
		next := slideBoard(board, Direction(dir))
		s.Moves++
		s.grid = next
		switch {
		case s.prune&SkipUnchanged != 0 && slices.EqualFunc(board, next, slices.Equal):
			s.act("skip", int(SkipUnchanged), dir)
		case s.seenBefore(next, left-1):
			s.act("skip", int(SkipSeen), dir)
		default:
			s.search(next, append(path, dir), left-1)
		}
	}
}

// seenBefore reports whether SkipSeen rules the board out, and remembers it if not.
func (s *prunedRun) seenBefore(board [][]int, left int) bool {
	if s.prune&SkipSeen == 0 {
		return false
	}
	key := make([]byte, 0, len(board)*len(board))
	for _, row := range board {
		for _, tile := range row {
			key = append(key, byte(bits.Len(uint(tile))))
		}
	}
	if before, found := s.seen[string(key)]; found && before >= left {
		return true
	}
	if len(s.seen)*max(len(key), 16) < maxSeenCells {
		s.seen[string(key)] = left
	}
	return false
}

// pairingBound is the largest tile if every move could merge all equal pairs,
// wherever they lie. No real move merges more, so no real play does better.
func pairingBound(board [][]int, moves int) int {
	var counts [64]int
	for _, row := range board {
		for _, tile := range row {
			if tile != 0 {
				counts[bits.TrailingZeros(uint(tile))]++
			}
		}
	}
	for range moves {
		// From the top down, so that a new tile waits for the next move.
		for power := len(counts) - 2; power > 0; power-- {
			counts[power+1] += counts[power] / 2
			counts[power] %= 2
		}
	}
	for power := len(counts) - 1; power > 0; power-- {
		if counts[power] > 0 {
			return 1 << power
		}
	}
	return 0
}
