package judge

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/format"
)

// What the three lessons on sums of 1, 2 and 3 share.

const maxSum = 1_000_000_000_000_000_000

// Queries are answered this many at a time before any is written, which lets
// the processor look up several in a large table at once.
const batch = 256

func sumQueries() format.Queries {
	return format.Queries{{Name: "n", Max: maxSum}}
}

// onTwoCores answers the second half of many queries while the first is written.
func onTwoCores(answer answerFunc) answerFunc {
	const fewQueries, usualLineBytes = 20_000, 20
	return func(w *format.Writer, q question) error {
		if len(q.Queries) <= fewQueries {
			return answer(w, q)
		}
		cut := len(q.Queries) / 2
		rest := bytes.NewBuffer(make([]byte, 0, usualLineBytes*(len(q.Queries)-cut)))
		restDone := make(chan error)
		go func() {
			w := format.NewWriter(rest)
			restDone <- errors.Join(answer(w, question{Queries: q.Queries[cut:]}), w.Flush())
		}()
		if err := errors.Join(answer(w, question{Queries: q.Queries[:cut]}), <-restDone); err != nil {
			return err
		}
		_, _ = w.Write(rest.Bytes()) // Flush reports a failure
		return nil
	}
}

// countEach answers each query with one count.
func countEach(count func(n int) (int, error)) answerFunc {
	return onTwoCores(func(w *format.Writer, q question) error {
		var answers [batch]int
		for ns := range slices.Chunk(q.Queries, batch) {
			for i, n := range ns {
				var err error
				if answers[i], err = count(n); err != nil {
					return err
				}
			}
			w.Table(answers[:len(ns)], 1)
		}
		return nil
	})
}

func countSignature() signature {
	return takes("func(n int) int", func(f func(int) int, w *format.Writer, q question) {
		w.Ints(f(q.Queries[0]))
	})
}

func sumCases(maxN int) func(*rand.Rand) []question {
	return func(random *rand.Rand) []question {
		cases := []question{
			queries(1), queries(2), queries(3), queries(4), queries(5),
			queries(upTo(min(maxN, 20))...),
			queries(7, 7, 4, 1, 10),
		}
		if maxN > 127 {
			cases = append(cases, queries(127), queries(upTo(127)...))
		}
		cases = append(cases, queries(maxN), queries(maxN-1, maxN-2, maxN-3))
		for range 3 {
			cases = append(cases, randomSums(maxN, 4)(random))
		}
		return cases
	}
}

func randomSums(maxN, count int) func(*rand.Rand) question {
	return func(random *rand.Rand) question {
		values := make([]int, count)
		for i := range values {
			values[i] = between(random, 1, maxN)
		}
		return queries(values...)
	}
}
