// Package p2470 is the problem "The pair nearest to zero".
package p2470

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strconv"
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
		Number: 2470, English: "The pair nearest to zero", Files: files,
		Spec: problem.Spec{
			Name: "pair-nearest-zero", Title: "두 용액", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{problem.Int("N", 2, most), problem.Distinct(problem.List("N", problem.Int("values", -largest, largest)))},
			Valid: hasNoZero,
			Solution: func(values []int) ([]int, error) {
				pair, err := algo.PairNearestZero(values)
				return pair[:], err
			},
			Check: checkPair,
			Cases: cases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(values []int) (smallerAndLarger []int)"},
	}
}

const most, largest = 100_000, 1_000_000_000

func hasNoZero(values []int) error {
	if slices.Contains(values, 0) {
		return message.New("no value may be 0", "0인 값은 없어야 합니다")
	}
	return nil
}

func checkPair(values []int, output string) error {
	words := strings.Fields(output)
	if len(words) != 2 {
		return message.New("expected 2 values, got %d", "값을 2개 출력해야 하는데 %d개입니다", len(words))
	}
	var pair [2]int
	for i, word := range words {
		var err error
		if pair[i], err = strconv.Atoi(word); err != nil || !slices.Contains(values, pair[i]) {
			return message.New("%q is no value of the input", "입력에 없는 값입니다: %q", message.Clip(word, 40))
		}
	}
	best, err := algo.PairNearestZero(values)
	switch sum, nearest := pair[0]+pair[1], best[0]+best[1]; {
	case pair[0] == pair[1]:
		return message.New("one value is used twice", "같은 용액을 두 번 골랐습니다")
	case pair[0] > pair[1]:
		return message.New("the smaller value must come first", "작은 값을 먼저 출력해야 합니다")
	case sum != nearest && sum != -nearest:
		return message.New("the sum is %d, but another pair makes %d", "합이 %d인데, 합이 %d인 쌍이 0에 더 가깝습니다", sum, nearest)
	}
	return err
}

func cases(random *rand.Rand) []string {
	all := []string{"2\n1 -1\n", "3\n5 1 -9\n", "4\n-2 1 2 -1\n", "2\n1000000000 999999999\n", "2\n-999999999 -1000000000\n"}
	add := func(n, low, high int) {
		var values []int
		for taken := map[int]bool{0: true}; len(values) < n; {
			if value := setter.Between(random, low, high); !taken[value] {
				values, taken[value] = append(values, value), true
			}
		}
		all = append(all, setter.Line(n)+setter.Line(values...))
	}
	for n := 3; n <= 8; n++ {
		add(n, -n*n, n*n)
		add(n, -n*n, n)
		add(n, -n, n*n)
	}
	add(5, 1, 20)
	add(5, -20, -1)
	add(300, -largest, largest)
	add(most, -largest, largest)
	add(most, largest-2*most, largest)
	add(most, -largest, 20_000)
	return all
}
