package setter

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
)

// The moves of a tower this high are kept as one block of text, of 64 kB.
const blockDiscs, moveBytes = 14, 4

// WriteHanoiMoves writes the count and the moves. Before a larger disc moves, the
// tower of the small ones goes to the third peg, in the same way each time. So
// its text is made once and then repeated.
func WriteHanoiMoves(w *format.Writer, q format.Question) error {
	n := q.Numbers[0]
	small, err := algo.Hanoi(min(n, blockDiscs))
	if err != nil {
		return err
	}
	text := make([]byte, 0, moveBytes<<min(n, blockDiscs))
	for move := range small {
		text = append(text, '0'+byte(move.From), ' ', '0'+byte(move.To), '\n')
	}
	w.Ints(1<<n - 1)
	var blocks [4][4][]byte
	blocks[1][3] = text
	at := 1
	carryTo := func(to int) []byte {
		if blocks[at][to] == nil {
			blocks[at][to] = withPegs(text, at, to)
		}
		block := blocks[at][to]
		at = to
		return block
	}
	if n > blockDiscs {
		large, err := algo.Hanoi(n - blockDiscs)
		if err != nil {
			return err
		}
		for move := range large {
			// A block has room for this move, which saves a write.
			block := append(carryTo(6-move.From-move.To), '0'+byte(move.From), ' ', '0'+byte(move.To), '\n')
			if _, err := w.Write(block); err != nil {
				return nil // w keeps the error
			}
		}
	}
	_, _ = w.Write(carryTo(3))
	return nil
}

// withPegs rewrites the moves from peg 1 to peg 3 for two other pegs.
func withPegs(moves []byte, from, to int) []byte {
	pegs := [4]byte{0, '0' + byte(from), '0' + byte(6-from-to), '0' + byte(to)}
	text := append(make([]byte, 0, cap(moves)), moves...)
	for i := 0; i < len(text); i += 2 {
		text[i] = pegs[text[i]&3]
	}
	return text
}

// HanoiMoves is a learner's solution: the moves of n discs from peg 1 to peg 3.
func HanoiMoves(n int) [][2]int { return TowerMoves(nil, n, 1, 2, 3) }

// TowerMoves appends the moves of n discs.
func TowerMoves(moves [][2]int, n, from, by, to int) [][2]int {
	if n == 0 {
		return moves
	}
	moves = append(TowerMoves(moves, n-1, from, to, by), [2]int{from, to})
	return TowerMoves(moves, n-1, by, from, to)
}
