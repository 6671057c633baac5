// Package problems holds the problems of the lesson on the knapsack.
package problems

import (
	"embed"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

//go:embed *.md
var texts embed.FS

// All returns the lesson's problem and its practice problem.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{
		book.Problem(book.Entry{Number: 12865, English: "The 0/1 knapsack"}, problem.Spec{
			Name: "knapsack", Title: "평범한 배낭",
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, 100).Reads(1, 1000), problem.Int("K", 1, 100_000).Reads(1, 1e9)),
				problem.Rows("N", problem.Int("W", 1, 100_000).Reads(1, 1e9), problem.Int("V", 0, 1000)),
			},
			Solution: algo.Knapsack,
			Cases:    knapsackCases,
			Wrong:    map[string]any{"greedy by value for weight": packGreedily, "one row walked upwards": packUpwards},
		}),
		book.Problem(book.Entry{Number: 2293, English: "Ways to pay with coins", Tuning: book.Tuning{Answer: writeWays, Testable: keepsToStatement}}, problem.Spec{
			Name: "coins", Title: "동전 1",
			Input: []problem.Shape{
				problem.Line(problem.Int("n", 1, 100).Reads(1, 1000), problem.Int("k", 1, 10_000).Reads(1, 100_000)),
				problem.Rows("n", problem.Int("coin", 1, 100_000).Reads(1, 1_000_000)),
			},
			Solution: algo.CoinWays,
			Cases:    coinCases, OnlyCases: true,
			Wrong: map[string]any{"loops swapped": countOrders, "each coin once": payWithEachOnce},
		}),
	})
}

func writeWays(w *format.Writer, q format.Question) error {
	ways, err := algo.CoinWays(q.Numbers[1], q.Tables[0].Cells)
	if err != nil { // the shapes have checked every other limit
		return message.New("too many ways: the answer must be below 2^63 - 1", "방법이 너무 많습니다. 답은 2^63 - 1보다 작아야 합니다")
	}
	w.Ints(ways)
	return nil
}

// keepsToStatement reports whether the coins differ and the answer is below 2^31.
func keepsToStatement(q format.Question) bool {
	coins := q.Tables[0].Cells
	ways, err := algo.CoinWays(q.Numbers[1], coins)
	return err == nil && ways < 1<<31 && len(slices.Compact(slices.Sorted(slices.Values(coins)))) == len(coins)
}

// knapsackCases are bags that hold many of the items but not all, which values
// drawn from the whole range never give.
func knapsackCases(random *rand.Rand) []string {
	var cases []string
	for _, size := range [][2]int{{4, 10}, {6, 15}, {8, 30}, {15, 100}, {100, 1000}, {100, 100_000}} {
		count, capacity := size[0], size[1]
		text := book.Line(count, capacity)
		for range count {
			heaviest := 4 * capacity / count
			weight := book.Between(random, 1, heaviest)
			text += book.Line(weight, weight*900/heaviest+random.IntN(101)) // nearly equal value for weight
		}
		cases = append(cases, text)
	}
	return cases
}

// coinCases are made by hand, as few random inputs have an answer from 1 to 2^31.
func coinCases(random *rand.Rand) []string {
	var cases []string
	add := func(amount int, coins ...int) {
		text := book.Line(len(coins), amount)
		for _, coin := range coins {
			text += book.Line(coin)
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
		add(book.Between(random, 2*count, 6*count), different(count, 1, 3*count)...)
	}
	add(10_000, 1)
	add(10_000, 5, 1, 2)
	add(121, book.UpTo(100)...) // the last amount with fewer than 2^31 ways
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
