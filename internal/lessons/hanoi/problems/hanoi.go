// Package problems holds the problems of the lesson on the Tower of Hanoi.
package problems

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/judge/problem"
)

//go:embed *.md
var texts embed.FS

// All returns the lesson's problem and its practice problems.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{
		book.Problem(book.Entry{Number: 11729, English: "Tower of Hanoi: every move", Tuning: book.Tuning{Answer: writeMoves}}, problem.Spec{
			Name: "hanoi", Title: "하노이 탑 이동 순서", TimeLimit: time.Second, MemoryLimit: 256,
			Input:    []problem.Shape{problem.Int("n", 1, 20).Reads(1, 30)},
			Solution: listMoves,
			Print: func(w *format.Writer, moves [][2]int) {
				w.Ints(len(moves))
				for _, move := range moves {
					w.Ints(move[:]...)
				}
			},
			Cases:     func(*rand.Rand) []string { return towers(append(book.UpTo(12), 20, 17)) },
			OnlyCases: true,
		}),
		// A function gives only the count, and a program the moves as well.
		book.Problem(book.Entry{Number: 1914, English: "Tower of Hanoi: the number of moves", Tuning: book.Tuning{Answer: writeCountOrMoves}}, problem.Spec{
			Name: "hanoi-count", Title: "하노이 탑", TimeLimit: 6 * time.Second, MemoryLimit: 128,
			Input:    []problem.Shape{problem.Int("n", 1, 100)},
			Solution: countMoves,
			Cases: func(random *rand.Rand) []string {
				return towers(append(book.UpTo(10), 100, 20, 21, 31, 32, 53, 54, 63, 64, 65, book.Between(random, 22, 99), book.Between(random, 66, 99)))
			},
			OnlyCases: true,
		}),
		book.Problem(book.Entry{Number: 23250, English: "Tower of Hanoi: the kth move", Tuning: book.Tuning{Signature: "func(n, k int) (from, to int)"}}, problem.Spec{
			Name: "hanoi-move", Title: "하노이 탑 K", TimeLimit: time.Second, MemoryLimit: 1024,
			Input: []problem.Shape{problem.Line(problem.Int("n", 1, 60), problem.Int("k", 1, "1<<n - 1"))},
			Solution: func(n, k int) (from, to int, err error) {
				move, err := algo.HanoiMove(n, k)
				return move.From, move.To, err
			},
			Print:     func(w *format.Writer, from, to int) { w.Ints(from, to) },
			Cases:     kthMoveCases,
			OnlyCases: true,
		}),
	})
}

func listMoves(n int) ([][2]int, error) {
	moves, err := algo.Hanoi(n)
	if err != nil {
		return nil, err
	}
	list := make([][2]int, 0, 1<<n-1)
	for move := range moves {
		list = append(list, [2]int{move.From, move.To})
	}
	return list, nil
}

func countMoves(n int) (string, error) {
	count, err := algo.HanoiCount(n)
	return count.String(), err
}

func writeCountOrMoves(w *format.Writer, q format.Question) error {
	if q.Numbers[0] <= 20 {
		return writeMoves(w, q)
	}
	count, err := countMoves(q.Numbers[0])
	w.Line(count)
	return err
}

// The moves of a tower this high are kept as one block of text, of 64 kB.
const blockDiscs, moveBytes = 14, 4

// writeMoves writes the count and the moves. Before a larger disc moves, the
// tower of the small ones goes to the third peg, in the same way each time. So
// its text is made once and then repeated.
func writeMoves(w *format.Writer, q format.Question) error {
	n := q.Numbers[0]
	small, err := algo.Hanoi(min(n, blockDiscs))
	if err != nil {
		return err
	}
	text := make([]byte, 0, moveBytes<<min(n, blockDiscs))
	for move := range small {
		text = append(text, '0'+byte(move.From), ' ', '0'+byte(move.To), '\n')
	}
	w.Ints(1<<n - 1)
	var blocks [4][4][]byte
	blocks[1][3] = text
	at := 1
	carryTo := func(to int) []byte {
		if blocks[at][to] == nil {
			blocks[at][to] = withPegs(text, at, to)
		}
		block := blocks[at][to]
		at = to
		return block
	}
	if n > blockDiscs {
		large, err := algo.Hanoi(n - blockDiscs)
		if err != nil {
			return err
		}
		for move := range large {
			// A block has room for this move, which saves a write.
			block := append(carryTo(6-move.From-move.To), '0'+byte(move.From), ' ', '0'+byte(move.To), '\n')
			if _, err := w.Write(block); err != nil {
				return nil // w keeps the error
			}
		}
	}
	_, _ = w.Write(carryTo(3))
	return nil
}

// withPegs rewrites the moves from peg 1 to peg 3 for two other pegs.
func withPegs(moves []byte, from, to int) []byte {
	pegs := [4]byte{0, '0' + byte(from), '0' + byte(6-from-to), '0' + byte(to)}
	text := append(make([]byte, 0, cap(moves)), moves...)
	for i := 0; i < len(text); i += 2 {
		text[i] = pegs[text[i]&3]
	}
	return text
}

func towers(heights []int) []string {
	var cases []string
	for _, n := range heights {
		cases = append(cases, book.Line(n))
	}
	return cases
}

func kthMoveCases(random *rand.Rand) []string {
	var cases []string
	for _, n := range book.UpTo(4) {
		for _, k := range book.UpTo(1<<n - 1) {
			cases = append(cases, book.Line(n, k))
		}
	}
	for _, n := range []int{60, 59, 33} {
		middle := 1 << (n - 1)
		cases = append(cases, book.Line(n, 2*middle-1), book.Line(n, 1), book.Line(n, middle-1), book.Line(n, middle), book.Line(n, middle+1))
	}
	for range 20 {
		n := book.Between(random, 5, 60)
		cases = append(cases, book.Line(n, book.Between(random, 1, 1<<n-1)))
	}
	return cases
}
