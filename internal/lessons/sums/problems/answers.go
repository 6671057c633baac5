package problems

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/unordered"
)

// Queries are answered this many at a time before any is written, which lets
// the processor look up several in a large table at once.
const batch = 256

type answerFunc = func(w *format.Writer, q format.Question) error

// onTwoCores answers the second half of many queries while the first is written.
func onTwoCores(answer func(w *format.Writer, ns []int) error) answerFunc {
	const fewQueries, usualLineBytes = 20_000, 20
	return func(w *format.Writer, q format.Question) error {
		ns := q.Tables[0].Cells
		if len(ns) <= fewQueries {
			return answer(w, ns)
		}
		cut := len(ns) / 2
		rest := bytes.NewBuffer(make([]byte, 0, usualLineBytes*(len(ns)-cut)))
		restDone := make(chan error)
		go func() {
			w := format.NewWriter(rest)
			restDone <- errors.Join(answer(w, ns[cut:]), w.Flush())
		}()
		if err := errors.Join(answer(w, ns[:cut]), <-restDone); err != nil {
			return err
		}
		_, _ = w.Write(rest.Bytes()) // Flush reports a failure
		return nil
	}
}

// fillTable has count's table grow to the original judge's largest n.
func fillTable(count func(n int) (int, error)) func() {
	return func() { _, _ = count(100_000) }
}

// countEach answers each query with one count.
func countEach(count func(n int) (int, error)) answerFunc {
	return onTwoCores(func(w *format.Writer, all []int) error {
		var answers [batch]int
		for ns := range slices.Chunk(all, batch) {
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

func countEachPair(count func(n, m int) (int, error)) answerFunc {
	return func(w *format.Writer, q format.Question) error {
		for query := range slices.Chunk(q.Tables[0].Cells, 2) {
			answer, err := count(query[0], query[1])
			if err != nil {
				return err
			}
			w.Ints(answer)
		}
		return nil
	}
}

func writeParitySums(w *format.Writer, all []int) error {
	var answers [2 * batch]int
	for ns := range slices.Chunk(all, batch) {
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

// unorderedSums is exact for n below 2^31.
func unorderedSums(n int) int {
	_, count := unordered.Count(n)
	return int(count)
}

func writeUnorderedSums(w *format.Writer, all []int) error {
	// While the counts fit an int, a big.Int for each would cost more than all the rest.
	if slices.Max(all) < 1<<31 {
		var answers [batch]int
		for ns := range slices.Chunk(all, batch) {
			for i, n := range ns {
				answers[i] = unorderedSums(n)
			}
			w.Table(answers[:len(ns)], 1)
		}
		return nil
	}
	for _, n := range all {
		count, err := algo.SumsUnordered(n)
		if err != nil {
			return err
		}
		w.Line(count.String())
	}
	return nil
}

func kthSum(n, k int) (string, error) {
	terms, err := algo.SumsKth(n, k)
	if terms == nil {
		return "-1", err
	}
	words := make([]string, len(terms))
	for i, term := range terms {
		words[i] = strconv.Itoa(term)
	}
	return strings.Join(words, "+"), nil
}
