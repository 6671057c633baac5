package judge

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
)

func sumsParityProblems() []*Problem {
	return []*Problem{
		{
			Number: 15993,
			Name:   "sums-parity",
			Title:  message.New("Sums of 1, 2, 3 with an odd or even number of terms", "1, 2, 3의 합: 항의 개수가 홀수, 짝수인 합"),
			input:  sumQueries(),
			answer: onTwoCores(writeParitySums),
			signature: takes("func(n int) (odd, even int)", func(f func(int) (int, int), w *format.Writer, q question) {
				w.Ints(f(q.Queries[0]))
			}),
			cases: sumCases(100_000),
			bulk:  randomSums(100_000, 10_000),
			depth: 100_000,
		},
		termsProblem(15992, "sums-of-terms",
			message.New("Sums of 1, 2, 3 with exactly m terms", "1, 2, 3의 합: 항이 m개인 합"), algo.SumsOfTerms),
		termsProblem(16195, "sums-up-to-terms",
			message.New("Sums of 1, 2, 3 with at most m terms", "1, 2, 3의 합: 항이 m개 이하인 합"), algo.SumsUpToTerms),
	}
}

func writeParitySums(w *format.Writer, q question) error {
	var answers [2 * batch]int
	for ns := range slices.Chunk(q.Queries, batch) {
		for i, n := range ns {
			var err error
			if answers[2*i], answers[2*i+1], err = algo.SumsParity(n); err != nil {
				return err
			}
		}
		w.Table(answers[:2*len(ns)], 2)
	}
	return nil
}

func termsProblem(number int, name string, title *Message, count func(n, m int) (int, error)) *Problem {
	return &Problem{
		Number: number,
		Name:   name,
		Title:  title,
		input:  format.Queries{{Name: "n", Max: 1000}, {Name: "m", MaxOf: func(n int) int { return n }}},
		answer: func(w *format.Writer, q question) error {
			for query := range slices.Chunk(q.Queries, 2) {
				answer, err := count(query[0], query[1])
				if err != nil {
					return err
				}
				w.Ints(answer)
			}
			return nil
		},
		signature: takes("func(n, m int) int", func(f func(int, int) int, w *format.Writer, q question) {
			w.Ints(f(q.Queries[0], q.Queries[1]))
		}),
		cases: termsCases,
		bulk:  func(random *rand.Rand) question { return randomTerms(random, 1000) },
	}
}

func termsCases(random *rand.Rand) []question {
	var small, middle []int
	for _, n := range upTo(10) {
		for _, m := range upTo(n) {
			small = append(small, n, m)
		}
	}
	for n := 32; n <= 64; n++ {
		middle = append(middle, n, n*5/9)
	}
	return []question{
		queries(1, 1), queries(2, 1), queries(2, 2), queries(3, 1), queries(4, 1),
		queries(small...),
		queries(7, 4, 7, 4, 3, 2, 10, 5),
		queries(100, 55), queries(middle...),
		queries(1000, 550), queries(1000, 1000, 1000, 1, 1000, 333, 1000, 334, 999, 333),
		randomTerms(random, 4), randomTerms(random, 4), randomTerms(random, 4),
	}
}

func randomTerms(random *rand.Rand, count int) question {
	var values []int
	for range count {
		n := between(random, 1, 1000)
		values = append(values, n, between(random, max(n/4, 1), n)) // far fewer terms make no sum
	}
	return queries(values...)
}
