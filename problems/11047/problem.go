// Package p11047 is the problem "Coins that divide each other".
package p11047

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 11047, English: "Coins that divide each other", Files: files,
		Spec: problem.Spec{
			Name: "chain-coins", Title: "동전 0", Difficulty: 1, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, mostCoins), problem.Int("K", 1, largestAmount)),
				problem.Rows("N", problem.Int("coins", 1, largestCoin)),
			},
			Solution: algo.FewestChainCoins,
			Valid:    isChain,
			Cases:    chainCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

const mostCoins, largestAmount, largestCoin = 10, 100_000_000, 1_000_000

func isChain(_ int, coins []int) error {
	if coins[0] != 1 {
		return message.New("the first coin is %d, not 1", "첫 동전은 1이어야 합니다(받은 값: %d)", coins[0])
	}
	for i, coin := range coins[1:] {
		if coin == coins[i] || coin%coins[i] != 0 {
			return message.New("the coin %d is no larger multiple of %d", "동전(%d)은 앞 동전(%d)보다 큰 배수여야 합니다", coin, coins[i])
		}
	}
	return nil
}

func chainCases(random *rand.Rand) (cases []string) {
	add := func(amount int, coins ...int) {
		cases = append(cases, setter.Line(len(coins), amount)+strings.Join(setter.Lines(coins), ""))
	}
	add(1, 1)
	add(2, 1, 2)
	add(3, 1, 5)
	for _, n := range setter.ShortLengths() {
		coins := []int{1}
		for i := range min(n, mostCoins) - 1 {
			coins = append(coins, coins[i]*setter.Between(random, 2, 4))
		}
		add(setter.Between(random, 1, 3*slices.Max(coins)), coins...)
	}
	add(largestAmount, 1)
	add(largestAmount, 1, largestCoin)
	add(largestAmount-1, 1, 5, 10, 50, 100, 1000, 10_000, 100_000, 500_000, largestCoin)
	return cases
}
