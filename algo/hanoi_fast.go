package algo

import (
	"iter"
	"math/bits"
)

const maxStreamedDiscs = 30

// Hanoi returns the moves that carry n discs from peg 1 to peg 3, for n from
// 1 to 30. Each of the 2^n - 1 moves costs O(1) time, and none is stored.
func Hanoi(n int) (iter.Seq[Move], error) {
	if err := inRange("n", n, 1, maxStreamedDiscs); err != nil {
		return nil, err
	}
	return func(yield func(Move) bool) {
		for k := uint(1); k < 1<<n; k++ {
			if !yield(kthMove(n, k)) {
				return
			}
		}
	}, nil
}

// pegCycles holds the order in which a disc visits the pegs. The largest disc
// goes from 1 to 3, and each smaller one circles against the one below it.
var pegCycles = [2][4]int{{1, 3, 2, 1}, {1, 2, 3, 1}}

// kthMove returns move k, counted from 1, of the solution for n discs.
// Disc d moves at the odd multiples of 2^(d-1), so k's trailing zeros name the
// disc and the bits above them count its earlier moves.
func kthMove(n int, k uint) Move {
	disc := bits.TrailingZeros(k) + 1
	cycle, turn := &pegCycles[(n-disc)&1], (k>>disc)%3
	return Move{Disc: disc, From: cycle[turn], To: cycle[turn+1]}
}
