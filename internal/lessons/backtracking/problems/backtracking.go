// Package problems holds the problems of the lesson on backtracking.
package problems

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

//go:embed *.md
var texts embed.FS

// All returns the lesson's problems and its practice problems.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{permutations(), queens(), subsetSums(), operators()})
}

func permutations() *problem.Problem {
	entry := book.Entry{Number: 15649, English: "Sequences without repeats"}
	entry.Answer = func(w *format.Writer, q format.Question) error {
		sequences, err := algo.Permutations(q.Numbers[0], q.Numbers[1])
		w.Rows(sequences)
		return err
	}
	return book.Problem(entry, problem.Spec{
		Name: "permutations", Title: "N과 M (1)",
		Input:    []problem.Shape{problem.Line(problem.Int("N", 1, 8).Reads(1, 9), problem.Int("M", 1, "N"))},
		Solution: algo.Permutations, ExactLines: true,
		Cases: func(*rand.Rand) (cases []string) {
			for _, n := range []int{1, 2, 3, 4, 8} {
				for m := 1; m <= n; m++ {
					cases = append(cases, book.Line(n, m))
				}
			}
			return cases
		},
		OnlyCases: true,
		Wrong:     map[string]any{"a mark not undone": keepsMarks},
	})
}

func queens() *problem.Problem {
	entry := book.Entry{Number: 9663, English: "N queens"}
	entry.ExtraTime = 8 * time.Second
	return book.Problem(entry, problem.Spec{
		Name: "queens", Title: "N-Queen", TimeLimit: 10 * time.Second,
		Input:    []problem.Shape{problem.Int("N", 1, 14).Reads(1, 16)},
		Solution: algo.Queens,
		Cases: func(*rand.Rand) (cases []string) {
			for _, n := range book.UpTo(14) {
				cases = append(cases, book.Line(n))
			}
			return cases
		},
		OnlyCases: true,
		Wrong:     map[string]any{"one diagonal forgotten": watchesOneDiagonal, "the middle column doubled": doublesTheMiddle},
	})
}

func subsetSums() *problem.Problem {
	entry := book.Entry{Number: 1182, English: "Subsets with a given sum"}
	entry.Signature = "func(s int, values []int) int"
	return book.Problem(entry, problem.Spec{
		Name: "subset-sums", Title: "부분수열의 합",
		Input: []problem.Shape{
			problem.Line(problem.Int("N", 1, 20).Reads(1, 40), problem.Int("S", -1_000_000, 1_000_000).Reads(-10_000_000, 10_000_000)),
			problem.List("N", problem.Int("values", -100_000, 100_000).Reads(-1_000_000, 1_000_000)),
		},
		Solution: algo.SubsetsWithSum,
		Cases:    subsetCases, OnlyCases: true,
		Wrong: map[string]any{"the empty subset counted": countsTheEmptySubset, "stops at the first hit": stopsAtTheSum},
	})
}

func operators() *problem.Problem {
	entry := book.Entry{Number: 14888, English: "Inserting operators"}
	entry.Signature = "func(numbers, counts []int) (largest, smallest int)"
	return book.Problem(entry, problem.Spec{
		Name: "insert-operators", Title: "연산자 끼워넣기",
		Input: []problem.Shape{
			problem.Int("N", 2, 11).Reads(2, 13),
			problem.List("N", problem.Int("numbers", 1, 100)),
			problem.List(4, problem.Int("counts", 0, "N-1")),
		},
		Solution: algo.InsertOperators,
		Valid:    checkOperators,
		Cases:    operatorCases, OnlyCases: true,
		Wrong: map[string]any{"division rounded down": dividesDownwards, "a maximum that starts at 0": startsAtZero},
	})
}

func checkOperators(numbers, counts []int) error {
	if total := counts[0] + counts[1] + counts[2] + counts[3]; total != len(numbers)-1 {
		return message.New("there are %d operators, not N − 1 = %d", "연산자가 %d개입니다. N − 1 = %d개여야 합니다", total, len(numbers)-1)
	}
	if _, _, err := algo.InsertOperators(numbers, counts); err != nil {
		return message.New("a partial result is beyond ±10^9", "계산 도중의 값이 ±10억을 벗어납니다")
	}
	return nil
}
