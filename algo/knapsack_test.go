package algo

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestKnapsackMatchesEverySubset(t *testing.T) {
	random := rand.New(rand.NewPCG(12865, 0))
	for round := range 600 {
		heaviest := []int{12, 1e9}[round%2]
		capacity, items := 1+random.IntN(heaviest), make([][2]int, 1+random.IntN(9))
		for i := range items {
			items[i] = [2]int{1 + random.IntN(heaviest/(1+round%3)), random.IntN(12)}
		}
		want := 0
		for chosen := range 1 << len(items) {
			weight, value := 0, 0
			for i, item := range items {
				if chosen>>i&1 == 1 {
					weight, value = weight+item[0], value+item[1]
				}
			}
			if weight <= capacity {
				want = max(want, value)
			}
		}
		if got, err := Knapsack(capacity, items); got != want || err != nil {
			t.Fatalf("%d, %v: %d, %v, want %d", capacity, items, got, err, want)
		}
	}
}

func TestCoinWaysMatchesEveryHandful(t *testing.T) {
	var handfuls func(amount int, coins []int) int
	handfuls = func(amount int, coins []int) (count int) {
		if amount == 0 {
			return 1
		}
		for ; amount >= 0 && len(coins) > 0; amount -= coins[0] {
			count += handfuls(amount, coins[1:])
		}
		return count
	}
	random := rand.New(rand.NewPCG(2293, 0))
	for range 300 {
		amount, coins := 1+random.IntN(25), make([]int, 1+random.IntN(5))
		for i := range coins {
			coins[i] = 1 + random.IntN(12)
		}
		if got, err := CoinWays(amount, coins); got != handfuls(amount, coins) || err != nil {
			t.Fatalf("%d, %v: %d, %v, want %d", amount, coins, got, err, handfuls(amount, coins))
		}
	}
}

func TestCoinWaysIgnoresAnOverflowThatTheAnswerDoesNotUse(t *testing.T) {
	if got, err := CoinWays(9999, append(slices.Repeat([]int{2}, 50), 9997)); got != 50 || err != nil {
		t.Errorf("%d, %v, want 9997 and one of fifty twos", got, err)
	}
}

func TestKnapsackAndCoinsNameTheirLimits(t *testing.T) {
	cause := func(_ int, err error) error { return err }
	for limit, err := range map[string]error{
		"capacity is 0":   cause(Knapsack(0, [][2]int{{1, 1}})),
		"items is 0":      cause(Knapsack(1, nil)),
		"1 to 1000000000": cause(Knapsack(1, [][2]int{{0, 1}})),
		"0 to 1000":       cause(Knapsack(1, [][2]int{{1, 1001}})),
		"amount is -1":    cause(CoinWays(-1, []int{1})),
		"coin is 0":       cause(CoinWays(1, []int{0})),
		"2^63":            cause(CoinWays(10_000, slices.Repeat([]int{1}, 50))),
	} {
		if err == nil || !strings.Contains(err.Error(), limit) {
			t.Errorf("got %v, want %q", err, limit)
		}
	}
}
