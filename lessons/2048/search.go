package game2048

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
)

// A pruning is a set of reasons to leave part of the tree unsearched. None of
// them changes the best tile.
type pruning int

const (
	skipUnchanged pruning = 1 << iota // a move that changes nothing only wastes a move
	skipSeen                          // this board was searched with as many moves left
	boundDoubling                     // doubling the largest tile on every move would not beat the best
	boundTiles                        // merging every equal pair on every move would not beat the best
)

var prunings = []struct {
	flag  pruning
	label string
}{{skipUnchanged, "그대로인 이동 생략"}, {skipSeen, "본 판 생략"}, {boundDoubling, "두 배 상한"}, {boundTiles, "타일 개수 상한"}}

// A search goes depth first, and slides once for each edge of the tree.
type search struct {
	tally
	frame *kit.Frame
	prune pruning
	seen  map[string]int // the most moves left that each board was searched with
	meet  func(at path, tiles [][]int, cut pruning)
}

// searchTiles tells meet, unless it is nil, of each node and of why it is cut, if it is.
func searchTiles(f *kit.Frame, tiles [][]int, moves int, prune pruning, meet func(at path, tiles [][]int, cut pruning)) tally {
	s := &search{frame: f, prune: prune, seen: map[string]int{}, meet: meet}
	if meet == nil {
		s.meet = func(path, [][]int, pruning) {}
	}
	s.wasSeen(tiles, moves)
	s.visit(tiles, "", moves)
	return s.tally
}

func (s *search) visit(tiles [][]int, at path, left int) {
	s.enter(s.frame, at)
	s.best = max(s.best, largest(tiles))
	var cut pruning
	switch {
	case left == 0:
	case s.prune&boundDoubling != 0 && largest(tiles)<<left <= s.best:
		cut = boundDoubling
	case s.prune&boundTiles != 0 && pairingBound(tiles, left) <= s.best:
		cut = boundTiles
	}
	if s.meet(at, tiles, cut); left == 0 || cut != 0 {
		return
	}
	for dir := algo.Left; dir <= algo.Up; dir++ {
		next, err := algo.Slide(tiles, dir)
		s.frame.Check(err)
		switch s.slides++; {
		case s.prune&skipUnchanged != 0 && slices.EqualFunc(tiles, next, slices.Equal):
			s.meet(at.then(dir), next, skipUnchanged)
		case s.wasSeen(next, left-1):
			s.meet(at.then(dir), next, skipSeen)
		default:
			s.visit(next, at.then(dir), left-1)
		}
	}
}

// wasSeen reports whether skipSeen rules a board out, and remembers it if not.
func (s *search) wasSeen(tiles [][]int, left int) bool {
	const mostCells = 1 << 24 // later boards are not remembered
	if s.prune&skipSeen == 0 {
		return false
	}
	key := keyOf(tiles)
	if before, found := s.seen[key]; found && before >= left {
		return true
	}
	if len(s.seen)*max(len(key), 16) < mostCells {
		s.seen[key] = left
	}
	return false
}

// keyOf packs a board into a byte for each cell.
func keyOf(tiles [][]int) string {
	key := make([]byte, 0, len(tiles)*len(tiles))
	for _, row := range tiles {
		for _, tile := range row {
			key = append(key, byte(exponent(tile)))
		}
	}
	return string(key)
}

// pairingBound is the largest tile if every move could merge all equal pairs,
// wherever they lie. No real move merges more, so no real play does better.
func pairingBound(tiles [][]int, moves int) (bound int) {
	var counts [64]int
	for _, row := range tiles {
		for _, tile := range row {
			counts[exponent(tile)]++
		}
	}
	for range moves {
		// From the top down, so that a new tile waits for the next move.
		for power := len(counts) - 2; power > 0; power-- {
			counts[power+1] += counts[power] / 2
			counts[power] %= 2
		}
	}
	for power, count := range counts {
		if count > 0 && power > 0 {
			bound = 1 << power
		}
	}
	return bound
}
