package algo

import "math/big"

const (
	maxCountedDiscs = 100
	maxIndexedDiscs = 60
)

// HanoiCount returns 2^n - 1, the number of moves for n discs, for n from
// 1 to 100. It makes none of them.
func HanoiCount(n int) (*big.Int, error) {
	if err := inRange("n", n, 1, maxCountedDiscs); err != nil {
		return nil, err
	}
	one := big.NewInt(1)
	count := new(big.Int).Lsh(one, uint(n))
	return count.Sub(count, one), nil
}

// HanoiMove returns the kth move that carries n discs from peg 1 to peg 3,
// for n from 1 to 60 and k from 1 to 2^n - 1. The complexity is O(1).
func HanoiMove(n, k int) (Move, error) {
	if err := inRange("n", n, 1, maxIndexedDiscs); err != nil {
		return Move{}, err
	}
	if err := inRange("k", k, 1, 1<<n-1); err != nil {
		return Move{}, err
	}
	return kthMove(n, uint(k)), nil
}
