package problems

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/judge/problem"
)

func zOrder() *problem.Problem {
	return book.Problem(book.Entry{Number: 1074, English: "A cell's turn in Z order"}, problem.Spec{
		Name: "z-order", Title: "Z", TimeLimit: time.Second / 2,
		Input: []problem.Shape{problem.Line(
			problem.Int("N", 1, 15).Reads(1, 31), problem.Int("r", 0, "1<<N - 1"), problem.Int("c", 0, "1<<N - 1"))},
		Solution: algo.ZOrder,
		Cases: func(random *rand.Rand) []string {
			var cases []string
			for _, n := range []int{2, 3, 8, 15} {
				half := 1 << (n - 1)
				cases = append(cases, book.Line(n, half-1, half), book.Line(n, half, half-1), book.Line(n, half, half),
					book.Line(n, random.IntN(2*half), random.IntN(2*half)))
			}
			return cases
		},
		Wrong: map[string]any{
			"row and column swapped": func(n, r, c int) (int, error) { return algo.ZOrder(n, c, r) },
			"the middle line given to the first half": func(n, r, c int) (order int) {
				for half := 1 << (n - 1); half > 0; half /= 2 {
					if r > half {
						r, order = r-half, order+2*half*half
					}
					if c > half {
						c, order = c-half, order+half*half
					}
				}
				return order
			},
		},
	})
}

func stars() *problem.Problem {
	return book.Problem(book.Entry{Number: 2447, English: "A carpet of stars"}, problem.Spec{
		Name: "stars", Title: "별 찍기 - 10",
		Input:      []problem.Shape{problem.Int("N", 3, 2187).PowerOf(3).Reads(1, 19_683)},
		Solution:   algo.Stars,
		ExactLines: true,
		Cases: func(*rand.Rand) []string {
			var cases []string
			for n := 3; n <= 2187; n *= 3 {
				cases = append(cases, book.Line(n))
			}
			return cases
		},
		OnlyCases: true,
		Wrong: map[string]any{
			"one space for a blank of any width": func(n int) ([]string, error) {
				rows, err := algo.Stars(n)
				for r, row := range rows {
					rows[r] = strings.Join(strings.Fields(row), " ")
				}
				return rows, err
			},
		},
	})
}
