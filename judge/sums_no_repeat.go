package judge

import (
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
)

func sumsNoRepeatProblems() []*Problem {
	return []*Problem{{
		Number:    15990,
		Name:      "sums-no-repeat",
		Title:     message.New("Sums of 1, 2, 3 with no equal neighbours", "1, 2, 3의 합: 같은 수를 잇달아 쓰지 않기"),
		input:     sumQueries(),
		answer:    countEach(algo.SumsNoRepeat),
		signature: countSignature(),
		cases:     sumCases(100_000),
		bulk:      randomSums(100_000, 10_000),
		depth:     100_000,
	}, {
		Number: 9095,
		Name:   "sums-small",
		Title:  message.New("Ordered sums of 1, 2, 3 for small n", "1, 2, 3의 합: 작은 n"),
		// The answer is exact, and n = 34 is the last whose count is below the modulus.
		input:     format.Queries{{Name: "n", Max: 34}},
		answer:    countEach(algo.SumsOrdered),
		signature: countSignature(),
		cases:     sumCases(10),
		bulk:      randomSums(10, 100),
	}, {
		Number:    15988,
		Name:      "sums-ordered",
		Title:     message.New("Ordered sums of 1, 2, 3", "1, 2, 3의 합: 큰 n"),
		input:     sumQueries(),
		answer:    countEach(algo.SumsOrdered),
		signature: countSignature(),
		cases:     sumCases(1_000_000),
		bulk:      randomSums(1_000_000, 10_000),
		depth:     1_000_000,
		extraTime: 3 * time.Second,
	}}
}
