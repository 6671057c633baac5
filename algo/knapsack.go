package algo

import (
	"errors"
	"math"
)

// Knapsack returns the best value of a choice of items, each {weight, value} and
// taken at most once, that weighs at most capacity. There are 1 to 1,000 items;
// weights and the capacity are from 1 to 10^9, and values from 0 to 1,000. Its
// table is indexed by value, so the complexity is O(n × the answer).
func Knapsack(capacity int, items [][2]int) (int, error) {
	if err := errors.Join(inRange("the capacity", capacity, 1, 1e9), inRange("the number of items", len(items), 1, 1000)); err != nil {
		return 0, err
	}
	total := 0
	for _, item := range items {
		if err := errors.Join(inRange("a weight", item[0], 1, 1e9), inRange("a value", item[1], 0, 1000)); err != nil {
			return 0, err
		}
		total += item[1]
	}
	// lightest[v] is the least weight worth exactly v. It ends at the best value that fits.
	limit := int32(capacity)
	lightest := make([]int32, 1, total+1)
	for _, item := range items {
		weight, value, count := int32(item[0]), item[1], len(lightest)
		for range value {
			lightest = append(lightest, limit+1)
		}
		without, with := lightest[:count], lightest[value:][:count]
		for v := count - 1; v >= 0; v-- {
			with[v] = min(with[v], without[v]+weight)
		}
		for lightest[len(lightest)-1] > limit {
			lightest = lightest[:len(lightest)-1]
		}
	}
	return len(lightest) - 1, nil
}

// CoinWays returns the number of ways to pay amount with any number of each coin,
// ignoring their order. There are 1 to 1,000 coins from 1 to 1,000,000, of which
// equal ones count as different kinds. The amount is from 1 to 100,000, and the
// answer must be below 2^63 − 1. The complexity is O(n × amount).
func CoinWays(amount int, coins []int) (int, error) {
	if err := errors.Join(inRange("the amount", amount, 1, 100_000), inRange("the number of coins", len(coins), 1, 1000)); err != nil {
		return 0, err
	}
	ways := make([]uint64, amount+1)
	ways[0] = 1
	for _, coin := range coins {
		if err := inRange("a coin", coin, 1, 1_000_000); err != nil {
			return 0, err
		}
		// A smaller amount may have too many ways though the answer does not.
		for sum := coin; sum < len(ways); sum++ {
			ways[sum] = min(ways[sum]+ways[sum-coin], math.MaxInt64)
		}
	}
	if ways[amount] == math.MaxInt64 {
		return 0, errors.New("algo: too many ways, want fewer than 2^63 - 1")
	}
	return int(ways[amount]), nil
}
