package p1914

import "math/big"

func countByDoubling(n int) string {
	count := new(big.Int)
	for range n {
		count.Add(count, count).Add(count, big.NewInt(1))
	}
	return count.String()
}
