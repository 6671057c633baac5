package algo

import (
	"math"
	"slices"
	"testing"
)

func withoutIndex[T any](items []T, i int) []T { return slices.Concat(items[:i], items[i+1:]) }

func TestLeastTotalWaitAgreesWithTryingEveryOrder(t *testing.T) {
	var best func(clock int, left []int) int
	best = func(clock int, left []int) int {
		if len(left) == 0 {
			return 0
		}
		least := math.MaxInt
		for i, time := range left {
			least = min(least, clock+time+best(clock+time, withoutIndex(left, i)))
		}
		return least
	}
	random := seededRandom(1)
	for range 200 {
		times := shortListOfValues(random, 6, 0, 9)
		if got, err := LeastTotalWait(times); err != nil || got != best(0, times) {
			t.Fatalf("%v: %d, %v", times, got, err)
		}
	}
}

func TestFewestChainCoinsAgreesWithATable(t *testing.T) {
	random := seededRandom(1)
	for range 50 {
		coins, fewest := []int{1}, []int{0}
		for i, ratio := range shortListOfValues(random, 4, 1, 5) {
			coins = append(coins, coins[i]*ratio)
		}
		for amount := 1; amount <= 100; amount++ {
			want := amount
			for _, coin := range coins {
				if coin <= amount {
					want = min(want, fewest[amount-coin]+1)
				}
			}
			fewest = append(fewest, want)
			if got, err := FewestChainCoins(amount, coins); err != nil || got != want {
				t.Fatalf("%d with %v: %d, %v; want %d", amount, coins, got, err, want)
			}
		}
	}
}

func TestMostMeetingsAgreesWithTryingEverySchedule(t *testing.T) {
	var best func(free int, left [][2]int) int
	best = func(free int, left [][2]int) (most int) {
		for i, m := range left {
			if m[0] >= free {
				most = max(most, 1+best(m[1], withoutIndex(left, i)))
			}
		}
		return most
	}
	random := seededRandom(1)
	for range 500 {
		var meetings [][2]int
		for _, start := range shortListOfValues(random, 7, 0, 6) {
			meetings = append(meetings, [2]int{start, start + random.IntN(4)})
		}
		if got, err := MostMeetings(meetings); err != nil || got != best(0, meetings) {
			t.Fatalf("%v: %d, %v", meetings, got, err)
		}
	}
}

func TestLargestPairedSumAgreesWithTryingEveryPairing(t *testing.T) {
	var best func(left []int) int
	best = func(left []int) int {
		if len(left) == 0 {
			return 0
		}
		most := left[0] + best(left[1:])
		for i, other := range left[1:] {
			most = max(most, left[0]*other+best(withoutIndex(left[1:], i)))
		}
		return most
	}
	random := seededRandom(1)
	for range 1000 {
		values := shortListOfValues(random, 7, -4, 4)
		if got, err := LargestPairedSum(values); err != nil || got != best(values) {
			t.Fatalf("%v: %d, %v", values, got, err)
		}
	}
}

func TestGreedyMethodsRefuseBadArguments(t *testing.T) {
	wantRefusals(t,
		refusalOf(LeastTotalWait([]int{-1})), refusalOf(LargestPairedSum([]int{1e7})), refusalOf(MostMeetings([][2]int{{2, 1}})),
		refusalOf(FewestChainCoins(6, []int{1, 3, 4})), refusalOf(FewestChainCoins(6, []int{1, 0, 4})), refusalOf(FewestChainCoins(6, nil)),
	)
}
