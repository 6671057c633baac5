// Package p1929 is the problem "Primes in a range".
package p1929

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1929, English: "Primes in a range", Files: files,
		Spec: problem.Spec{
			Name: "primes", Title: "소수 구하기", Difficulty: 2, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Line(problem.Int("M", 1, largest), problem.Int("N", "M", largest))},
			Solution: algo.PrimesBetween,
			Print:    func(w *format.Writer, primes []int) { w.Table(primes, 1) },
			Valid:    holdsAPrime,
			Cases:    ranges, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

const largest = 1_000_000

func holdsAPrime(low, high int) error {
	for n := max(low, 2); n <= high; n++ {
		divisor := 2
		for divisor*divisor <= n && n%divisor != 0 {
			divisor++
		}
		if divisor*divisor > n {
			return nil
		}
	}
	return message.New("there is no prime from %d to %d", "%d 이상 %d 이하에는 소수가 없습니다", low, high)
}

// ranges start and end on primes and on their squares.
func ranges(random *rand.Rand) (cases []string) {
	for _, r := range [][]int{{1, 2}, {2, 2}, {1, 3}, {3, 4}, {2, 9}, {4, 5}, {7, 7}, {8, 11}, {9, 25}, {20, 49}, {1, 100}, {113, 121}, {120, 169}} {
		cases = append(cases, setter.Line(r...))
	}
	for _, low := range setter.Draw(random, 4, 1, 10_000) {
		cases = append(cases, setter.Line(low, low+setter.Between(random, 50, 500)))
	}
	return append(cases, setter.Line(993_000, 997*997), setter.Line(999_983, largest), setter.Line(1, largest))
}
