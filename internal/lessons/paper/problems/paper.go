// Package problems holds the problems of the lesson on cutting paper.
package problems

import (
	"embed"
	"math/rand/v2"
	"strings"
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
	return book.WithTexts(texts, []*problem.Problem{inFour(), quadtree(), inNine(), zOrder(), stars()})
}

func inFour() *problem.Problem {
	entry := book.Entry{Number: 2630, English: "Cutting paper in four"}
	entry.Signature, entry.Compact = "func(sheet [][]int) (white, blue int)", true
	entry.Answer = func(w *format.Writer, q format.Question) error {
		pieces, err := algo.Paper(q.Tables[0].Bytes())
		w.Table([]int{pieces.White, pieces.Gray}, 1)
		return err
	}
	return book.Problem(entry, problem.Spec{
		Name: "paper", Title: "색종이 만들기", TimeLimit: time.Second, MemoryLimit: 128,
		Input: []problem.Shape{problem.Int("N", 2, 128).PowerOf(2).Reads(1, 4096), problem.Grid("N", "N", problem.Int("sheet", 0, 1))},
		Solution: func(sheet [][]int) (white, blue int, err error) {
			pieces, err := algo.Paper(sheet)
			return pieces.White, pieces.Gray, err
		},
		Cases:     func(random *rand.Rand) []string { return sheetCases(random, sheets{cut: 2, minSide: 2}, 128) },
		OnlyCases: true,
	})
}

func quadtree() *problem.Problem {
	entry := book.Entry{Number: 1992, English: "A picture as a quadtree"}
	entry.Compact = true
	entry.Answer = func(w *format.Writer, q format.Question) error {
		tree, err := algo.Quadtree(q.Tables[0].Bytes())
		w.Line(tree)
		return err
	}
	return book.Problem(entry, problem.Spec{
		Name: "quadtree", Title: "쿼드트리", TimeLimit: 2 * time.Second, MemoryLimit: 128,
		Input:    []problem.Shape{problem.Int("N", 1, 64).PowerOf(2).Reads(1, 4096), problem.Digits("N", "N", problem.Int("sheet", 0, 1))},
		Solution: algo.Quadtree[int],
		Cases: func(random *rand.Rand) []string {
			cases := sheetCases(random, sheets{cut: 2, minSide: 1}, 64)
			for i, spaced := range cases {
				cases[i] = strings.ReplaceAll(spaced, " ", "")
			}
			return cases
		},
		OnlyCases: true,
	})
}

func inNine() *problem.Problem {
	entry := book.Entry{Number: 1780, English: "Cutting paper in nine"}
	entry.Signature, entry.Compact = "func(sheet [][]int) (minus, zero, plus int)", true
	entry.Answer = func(w *format.Writer, q format.Question) error {
		counts, err := algo.PaperNine(q.Tables[0].Bytes())
		w.Table(counts[:], 1)
		return err
	}
	return book.Problem(entry, problem.Spec{
		Name: "paper-nine", Title: "종이의 개수", TimeLimit: 2 * time.Second, MemoryLimit: 256,
		Input: []problem.Shape{problem.Int("N", 1, 2187).PowerOf(3), problem.Grid("N", "N", problem.Int("sheet", -1, 1))},
		Solution: func(sheet [][]int) (minus, zero, plus int, err error) {
			counts, err := algo.PaperNine(sheet)
			return counts[0], counts[1], counts[2], err
		},
		Cases: func(random *rand.Rand) []string {
			ninths := sheets{cut: 3, minSide: 1, minColour: -1}
			return append(sheetCases(random, ninths, 243), blotted(random, ninths, 2187, 27))
		},
		OnlyCases: true,
	})
}
