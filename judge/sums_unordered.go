package judge

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
)

func sumsUnorderedProblems() []*Problem {
	return []*Problem{{
		Number:    15989,
		Name:      "sums-unordered",
		Title:     message.New("Sums of 1, 2, 3 ignoring order", "1, 2, 3의 합: 순서 무시하기"),
		input:     sumQueries(),
		answer:    writeUnorderedSums,
		signature: countSignature(),
		cases:     sumCases(10_000),
		bulk:      randomSums(10_000, 1000),
	}, {
		Number: 12101,
		Name:   "sums-kth",
		Title:  message.New("The kth sum of 1, 2, 3", "1, 2, 3의 합: k번째 합"),
		input:  format.Args{{{Name: "n", Max: 60}, {Name: "k", Max: maxSum}}},
		answer: writeKthSum,
		signature: takes("func(n, k int) string", func(f func(int, int) string, w *format.Writer, q question) {
			w.Line(f(q.Args[0], q.Args[1]))
		}),
		cases: kthSumCases,
	}, {
		Number:    15991,
		Name:      "sums-palindromic",
		Title:     message.New("Palindromic sums of 1, 2, 3", "1, 2, 3의 합: 대칭인 합"),
		input:     sumQueries(),
		answer:    countEach(algo.SumsPalindromic),
		signature: countSignature(),
		cases:     sumCases(100_000),
		bulk:      randomSums(100_000, 10_000),
		depth:     100_000,
	}}
}

func writeUnorderedSums(w *format.Writer, q question) error {
	// While the formula of algo.SumsUnordered fits an int, a big.Int for each
	// query would cost more than all the rest.
	if slices.Max(q.Queries) < 1<<31 {
		var answers [batch]int
		for ns := range slices.Chunk(q.Queries, batch) {
			for i, n := range ns {
				answers[i] = ((n+3)*(n+3) + 6) / 12
			}
			w.Table(answers[:len(ns)], 1)
		}
		return nil
	}
	for _, n := range q.Queries {
		count, err := algo.SumsUnordered(n)
		if err != nil {
			return err
		}
		w.Line(count.String())
	}
	return nil
}

func writeKthSum(w *format.Writer, q question) error {
	terms, err := algo.SumsKth(q.Args[0], q.Args[1])
	if terms == nil {
		w.Ints(-1)
		return err
	}
	words := make([]string, len(terms))
	for i, term := range terms {
		words[i] = strconv.Itoa(term)
	}
	w.Line(strings.Join(words, "+"))
	return nil
}

func kthSumCases(random *rand.Rand) []question {
	var cases []question
	for _, n := range upTo(10) {
		count, _ := algo.SumsOrdered(n) // n is in range
		ranks := upTo(count + 1)
		if n > 4 {
			ranks = []int{1, count, count + 1, between(random, 2, count), between(random, 2, count)}
		}
		for _, k := range ranks {
			cases = append(cases, args(n, k))
		}
	}
	return append(cases, args(10, 1<<31-1), args(1, 1<<31-1))
}
