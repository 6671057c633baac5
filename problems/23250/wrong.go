package p23250

import (
	"math"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"k counted from 0": setter.WrongAt("2 1\n", func(n, k int) (int, int) { return kthMove(n, max(k-1, 1)%(1<<n-1)+1, 1, 2, 3) }),
		"k in 32 bits":     setter.WrongWithin(32, func(n, k int) (int, int) { return kthMove(n, min(k, math.MaxInt32), 1, 2, 3) }),
	}
}
