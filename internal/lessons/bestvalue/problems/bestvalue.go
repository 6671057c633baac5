// Package problems holds the problems of the lesson on the best value.
package problems

import (
	"embed"
	"math/rand/v2"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/judge/problem"
)

//go:embed *.md
var texts embed.FS

// All returns the lesson's two problems and its practice problem.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{
		book.Problem(book.Entry{Number: 1463, English: "The fewest steps to one", Tuning: book.Tuning{Depth: 1_000_000}}, problem.Spec{
			Name: "to-one", Title: "1로 만들기",
			Input:    []problem.Shape{problem.Int("N", 1, 1_000_000).Reads(1, 1e18)},
			Solution: algo.StepsToOne,
			Cases:    toOneCases, OnlyCases: true,
			Wrong: map[string]any{"greedy": divideGreedily, "one division tried": tryOneDivision},
		}),
		book.Problem(book.Entry{Number: 2579, English: "Climbing stairs"}, problem.Spec{
			Name: "stairs", Title: "계단 오르기",
			Input: []problem.Shape{
				problem.Int("n", 1, 300).Reads(1, 3000),
				problem.Rows("n", problem.Int("score", 1, 10_000).Reads(1, 100_000)),
			},
			Solution: algo.ClimbStairs,
			Wrong:    map[string]any{"three stairs assumed": assumeThreeStairs, "last stair skipped": skipLastStair, "three in a row": allowThreeInARow},
		}),
		book.Problem(book.Entry{Number: 1932, English: "The best path down a triangle", Tuning: book.Tuning{Answer: writeTriangleSum}}, problem.Spec{
			Name: "triangle", Title: "정수 삼각형",
			Input: []problem.Shape{
				problem.Int("n", 1, 500).Reads(1, 5000),
				problem.Triangle("n", problem.Int("value", 0, 9999).Reads(0, 99_999)),
			},
			Solution: algo.TriangleSum,
			Wrong:    map[string]any{"greedy": descendGreedily, "largest of each row": addRowMaxima},
		}),
	})
}

// writeTriangleSum spares the copy of the rows that a Solution gets.
func writeTriangleSum(w *format.Writer, q format.Question) error {
	table := q.Tables[0]
	rows := make([][]int, table.Rows)
	for r := range rows {
		rows[r] = table.Cells[r*table.Columns:][:r+1]
	}
	sum, err := algo.TriangleSum(rows)
	w.Ints(sum)
	return err
}

func toOneCases(random *rand.Rand) []string {
	// 642 is the first multiple of 6 that is better halved than divided by 3.
	numbers := append(book.UpTo(12), 16, 28, 80, 321, 642, book.Between(random, 100, 999), book.Between(random, 1000, 9999))
	var cases []string
	for _, n := range append(numbers, 1_000_000, 999_999, 1<<16, book.Between(random, 10_000, 99_999), book.Between(random, 100_000, 999_998)) {
		cases = append(cases, book.Line(n))
	}
	return cases
}
