package algo

import (
	"fmt"
	"math"
	"slices"
)

// LeastTotalWait returns the least sum of the times at which people finish, if they
// use one machine in turn. Each needs from 0 to 10^6, and there are at most 10^6.
// The complexity is O(people × log people).
func LeastTotalWait(times []int) (total int, err error) {
	if err := inRange("the number of people", len(times), 0, 1e6); err != nil {
		return 0, err
	}
	clock := 0
	for _, time := range slices.Sorted(slices.Values(times)) {
		if err := inRange("a time", time, 0, 1e6); err != nil {
			return 0, err
		}
		clock += time
		total += clock
	}
	return total, nil
}

// FewestChainCoins returns the fewest coins that make an amount. The first coin is
// 1, and each other is a multiple of the one before. The complexity is O(coins).
func FewestChainCoins(amount int, coins []int) (count int, err error) {
	if err := inRange("the amount", amount, 0, math.MaxInt); err != nil {
		return 0, err
	}
	isChain := len(coins) > 0 && coins[0] == 1
	for i := 1; isChain && i < len(coins); i++ {
		isChain = coins[i] > 0 && coins[i]%coins[i-1] == 0
	}
	if !isChain {
		return 0, fmt.Errorf("algo: the coins are %v, want 1 and then a multiple of each before", coins)
	}
	for _, coin := range slices.Backward(coins) {
		count, amount = count+amount/coin, amount%coin
	}
	return count, nil
}

// MostMeetings returns how many of the meetings fit one room. Each is a start and
// an end, with 0 ≤ start ≤ end < 2^31, and may start as another ends. The
// complexity is O(meetings).
func MostMeetings(meetings [][2]int) (count int, err error) {
	keys := make([]uint64, len(meetings))
	for i, m := range meetings {
		if m[0] < 0 || m[0] > m[1] || m[1] > math.MaxInt32 {
			return 0, fmt.Errorf("algo: a meeting is %v, want 0 ≤ start ≤ end < 2^31", m)
		}
		keys[i] = uint64(m[1]<<32 | m[0])
	}
	sortPackedKeys(keys)
	var free uint32
	for _, key := range keys {
		if uint32(key) >= free {
			count, free = count+1, uint32(key>>32)
		}
	}
	return count, nil
}

// LargestPairedSum returns the largest sum of values, from −10^6 to 10^6, if any
// disjoint pairs may be replaced by their products. There are at most 10^6 values.
// The complexity is O(values × log values).
func LargestPairedSum(values []int) (sum int, err error) {
	if err := inRange("the number of values", len(values), 0, 1e6); err != nil {
		return 0, err
	}
	for _, value := range values {
		if err := inRange("a value", value, -1e6, 1e6); err != nil {
			return 0, err
		}
	}
	rest := slices.Sorted(slices.Values(values))
	for ; len(rest) > 1 && rest[1] <= 0; rest = rest[2:] {
		sum += rest[0] * rest[1]
	}
	for ; len(rest) > 1 && rest[len(rest)-2] > 1; rest = rest[:len(rest)-2] {
		sum += rest[len(rest)-2] * rest[len(rest)-1]
	}
	for _, value := range rest {
		sum += value
	}
	return sum, nil
}
