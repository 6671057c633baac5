package judge

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
)

func hanoiProblems() []*Problem {
	countOnly := takes("func(n int) string", func(f func(int) string, w *format.Writer, q question) {
		w.Line(f(q.Args[0]))
	})
	countOnly.answer = writeHanoiCount

	return []*Problem{{
		Number: 11729,
		Name:   "hanoi",
		Title:  message.New("Tower of Hanoi: every move", "하노이 탑: 모든 이동"),
		input:  format.Args{{{Name: "n", Max: 30}}},
		answer: writeHanoi,
		signature: takes("func(n int) [][2]int", func(f func(int) [][2]int, w *format.Writer, q question) {
			moves := f(q.Args[0])
			w.Ints(len(moves))
			for _, move := range moves {
				w.Ints(move[:]...)
			}
		}),
		cases: func(*rand.Rand) []question { return towers(append(upTo(12), 20, 17)) },
	}, {
		Number: 1914,
		Name:   "hanoi-count",
		Title:  message.New("Tower of Hanoi: the number of moves", "하노이 탑: 이동 횟수"),
		input:  format.Args{{{Name: "n", Max: 100}}},
		answer: func(w *format.Writer, q question) error {
			if q.Args[0] <= 20 {
				return writeHanoi(w, q)
			}
			return writeHanoiCount(w, q)
		},
		signature: countOnly,
		cases: func(random *rand.Rand) []question {
			return towers(append(upTo(10), 100, 20, 21, 31, 32, 53, 54, 63, 64, 65, between(random, 22, 99), between(random, 66, 99)))
		},
	}, {
		Number: 23250,
		Name:   "hanoi-move",
		Title:  message.New("Tower of Hanoi: the kth move", "하노이 탑: k번째 이동"),
		input:  format.Args{{{Name: "n", Max: 60}, {Name: "k", MaxOf: func(n int) int { return 1<<n - 1 }}}},
		answer: func(w *format.Writer, q question) error {
			move, err := algo.HanoiMove(q.Args[0], q.Args[1])
			w.Ints(move.From, move.To)
			return err
		},
		signature: takes("func(n, k int) (from, to int)", func(f func(int, int) (int, int), w *format.Writer, q question) {
			w.Ints(f(q.Args[0], q.Args[1]))
		}),
		cases: kthMoveCases,
	}}
}

func writeHanoiCount(w *format.Writer, q question) error {
	count, err := algo.HanoiCount(q.Args[0])
	w.Line(count.String())
	return err
}

// The moves of a tower this high are kept as one block of text, of 64 kB.
const blockDiscs = 14

// writeHanoi writes the count and the moves. A small tower moves between two
// pegs in the same way each time, so its text is made once and then repeated.
func writeHanoi(w *format.Writer, q question) error {
	var blocks [blockDiscs + 1][4][4][]byte
	var block func(n, from, by, to int) []byte
	block = func(n, from, by, to int) []byte {
		if n > 0 && blocks[n][from][to] == nil {
			move := []byte{'0' + byte(from), ' ', '0' + byte(to), '\n'}
			blocks[n][from][to] = slices.Concat(block(n-1, from, to, by), move, block(n-1, by, from, to))
		}
		return blocks[n][from][to]
	}
	var write func(n, from, by, to int) (ok bool)
	write = func(n, from, by, to int) bool {
		if n > blockDiscs {
			return write(n-1, from, to, by) && write(1, from, by, to) && write(n-1, by, from, to)
		}
		_, err := w.Write(block(n, from, by, to)) // w keeps the error
		return err == nil
	}
	n := q.Args[0]
	w.Ints(1<<n - 1)
	write(n, 1, 2, 3)
	return nil
}

func towers(heights []int) []question {
	var cases []question
	for _, n := range heights {
		cases = append(cases, args(n))
	}
	return cases
}

func kthMoveCases(random *rand.Rand) []question {
	var cases []question
	for _, n := range upTo(4) {
		for _, k := range upTo(1<<n - 1) {
			cases = append(cases, args(n, k))
		}
	}
	for _, n := range []int{60, 59, 33} {
		middle := 1 << (n - 1)
		cases = append(cases, args(n, 2*middle-1), args(n, 1), args(n, middle-1), args(n, middle), args(n, middle+1))
	}
	for range 20 {
		n := between(random, 5, 60)
		cases = append(cases, args(n, between(random, 1, 1<<n-1)))
	}
	return cases
}
