package setter

import (
	"math/bits"
	"slices"

	"github.com/algonote/algonote/internal/grid"
)

// Player returns a learner's right solution for so many moves.
func Player(moves int) func(board [][]int) int { return player{moves: moves, countsTiles: true}.solve }

// A player solves 2048 as a learner might. With only moves set, it is right.
type player struct {
	moves int
	order []int // of the directions 0 to 3: left, right, up, down

	badSlide func(line []int) []int
	badSides []int // the directions that use badSlide; all if nil

	notRestored, greedy, onlyMerged, onlyLeaves bool
	// skip reports whether a move that changed the board is not followed up.
	skip func(step) bool
	// forgetsDepth skips a board seen before, even with fewer moves left.
	forgetsDepth bool
	// countsTiles gives up when the tiles that can still matter are too few, which is right.
	countsTiles bool
}

type step struct {
	before, after         [][]int
	direction, last, left int
	best                  int
}

func slideLine(line []int) []int {
	return mergePairs(withoutGaps(line), len(line))
}

func withoutGaps(line []int) []int {
	return slices.DeleteFunc(slices.Clone(line), func(tile int) bool { return tile == 0 })
}

// mergePairs merges at most limit pairs of neighbours, from the front, in place.
func mergePairs(tiles []int, limit int) []int {
	merged := tiles[:0] // it never overtakes i
	for i := 0; i < len(tiles); i++ {
		if limit > 0 && tiles[i] > 0 && i+1 < len(tiles) && tiles[i] == tiles[i+1] {
			merged = append(merged, 2*tiles[i])
			i++
			limit--
		} else {
			merged = append(merged, tiles[i])
		}
	}
	return merged
}

func (p player) move(board [][]int, direction int) [][]int {
	slide := slideLine
	if p.badSlide != nil && (p.badSides == nil || slices.Contains(p.badSides, direction)) {
		slide = p.badSlide
	}
	n := len(board)
	cell := func(cells [][]int, line, i int) *int {
		if direction%2 == 1 {
			i = n - 1 - i
		}
		if direction < 2 {
			return &cells[line][i]
		}
		return &cells[i][line]
	}
	next := grid.New[int](n, n)
	tiles := make([]int, n)
	for line := range n {
		for i := range n {
			tiles[i] = *cell(board, line, i)
		}
		for i, tile := range slide(tiles) {
			*cell(next, line, i) = tile
		}
	}
	return next
}

func largest(board [][]int) (top int) {
	for _, row := range board {
		top = max(top, slices.Max(row))
	}
	return top
}

func sumFrom(board [][]int, least int) (sum int) {
	for _, row := range board {
		for _, tile := range row {
			if tile >= least {
				sum += tile
			}
		}
	}
	return sum
}

func countOf(board [][]int, tile int) int {
	count := 0
	for _, cell := range slices.Concat(board...) {
		if cell == tile {
			count++
		}
	}
	return count
}

func (p player) solve(board [][]int) int {
	if p.order == nil {
		p.order = []int{0, 1, 2, 3}
	}
	switch {
	case p.notRestored:
		return p.playOneBoard(board)
	case p.greedy:
		return p.playGreedily(board)
	}
	return p.search(board)
}

func (p player) search(start [][]int) int {
	best := 0
	seen := map[string]bool{}
	var visit func(board [][]int, last, left int)
	visit = func(board [][]int, last, left int) {
		if !p.onlyMerged && (!p.onlyLeaves || left == 0) {
			best = max(best, largest(board))
		}
		if left == 0 || largest(board)<<left <= best || p.countsTiles && sumFrom(board, 2*best>>left) < 2*best {
			return
		}
		key := p.key(board, last, left)
		if seen[key] {
			return
		}
		seen[key] = true
		for _, direction := range p.order {
			next := p.move(board, direction)
			if slices.EqualFunc(next, board, slices.Equal) {
				continue
			}
			if top := largest(next); p.onlyMerged && countOf(next, top/2) < countOf(board, top/2) {
				best = max(best, top)
			}
			if p.skip != nil && p.skip(step{board, next, direction, last, left - 1, best}) {
				continue
			}
			visit(next, direction, left-1)
		}
	}
	visit(start, -1, p.moves)
	return best
}

func (p player) key(board [][]int, last, left int) string {
	if p.skip == nil {
		last = 0
	}
	if p.forgetsDepth {
		left = 0
	}
	key := []byte{byte(last), byte(left)}
	for _, tile := range slices.Concat(board...) {
		key = append(key, byte(bits.Len(uint(tile))))
	}
	return string(key)
}

// playOneBoard walks the whole tree but never takes a move back.
func (p player) playOneBoard(board [][]int) int {
	var visit func(left int)
	visit = func(left int) {
		for _, direction := range p.order {
			if board = p.move(board, direction); left > 1 {
				visit(left - 1)
			}
		}
	}
	visit(min(p.moves, 5)) // by then the board has long settled
	return largest(board)
}

// playGreedily takes the move with the largest tile, then the most empty cells.
func (p player) playGreedily(board [][]int) int {
	for range p.moves {
		chosen, chosenScore := board, 0
		for _, direction := range p.order {
			next := p.move(board, direction)
			if score := largest(next)*1000 + countOf(next, 0); score > chosenScore && !slices.EqualFunc(next, board, slices.Equal) {
				chosen, chosenScore = next, score
			}
		}
		board = chosen
	}
	return largest(board)
}
