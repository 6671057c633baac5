package p2293

import (
	"math/rand/v2"

	"github.com/algonote/algonote/problems/internal/setter"
)

// coinCases are made by hand, as few random inputs have an answer from 1 to 2^31.
func coinCases(random *rand.Rand) []string {
	var cases []string
	add := func(amount int, coins ...int) {
		text := setter.Line(len(coins), amount)
		for _, coin := range coins {
			text += setter.Line(coin)
		}
		cases = append(cases, text)
	}
	different := func(count, low, high int) []int {
		coins := random.Perm(high - low + 1)[:count]
		for i := range coins {
			coins[i] += low
		}
		return coins
	}
	add(1, 1)
	add(1, 2)
	add(3, 1, 2)
	add(7, 4, 2)
	add(6, 3, 100_000, 6)
	for count := 1; count <= 8; count++ {
		add(setter.Between(random, 2*count, 6*count), different(count, 1, 3*count)...)
	}
	add(10_000, 1)
	add(10_000, 5, 1, 2)
	add(121, setter.UpTo(100)...) // the last amount with fewer than 2^31 ways
	add(10_000, different(100, 1200, 6000)...)
	add(10_000, append(different(97, 10_001, 100_000), different(3, 2, 50)...)...)
	// The even amounts overflow 64 bits, and the answer uses none of those.
	evens := different(99, 1, 120)
	for i := range evens {
		evens[i] *= 2
	}
	add(9999, append(evens, 9899)...)
	return cases
}
