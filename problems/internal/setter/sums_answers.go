package setter

import (
	"bytes"
	"errors"
	"slices"

	"github.com/algonote/algonote/internal/judge/format"
)

// Batch queries are answered at a time before any is written, which lets
// the processor look up several in a large table at once.
const Batch = 256

type answerFunc = func(w *format.Writer, q format.Question) error

// OnTwoCores answers the second half of many queries while the first is written.
// It saves about 9% on 15993.
func OnTwoCores(answer func(w *format.Writer, ns []int) error) answerFunc {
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

// FillTable has count's table grow to the largest n that is tested.
func FillTable(count func(n int) (int, error)) func() {
	return func() { _, _ = count(100_000) }
}

// CountEach answers each query with one count.
func CountEach(count func(n int) (int, error)) answerFunc {
	return OnTwoCores(func(w *format.Writer, all []int) error {
		var answers [Batch]int
		for ns := range slices.Chunk(all, Batch) {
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
