package p11047

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a coin equal to the rest skipped": setter.WrongAt("1 1\n1\n", skipsAnExactCoin),
		"each coin at most once":           setter.WrongWithin(2, usesEachOnce),
	}
}

func skipsAnExactCoin(amount int, coins []int) (count int) {
	for _, coin := range slices.Backward(coins) {
		if coin < amount {
			count, amount = count+amount/coin, amount%coin
		}
	}
	return count
}

func usesEachOnce(amount int, coins []int) (count int) {
	for _, coin := range slices.Backward(coins) {
		if coin <= amount {
			count, amount = count+1, amount-coin
		}
	}
	return count
}
