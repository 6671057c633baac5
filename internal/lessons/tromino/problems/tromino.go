// Package problems holds the problems of the lesson on tromino tilings.
package problems

import (
	"embed"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/tiling"
	"github.com/algonote/algonote/judge/problem"
)

const maxTileNumber = 19_000

//go:embed *.md
var texts embed.FS

// All returns the lesson's problem and its practice problem.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{
		floor(book.Entry{Number: 14601, English: "Tiling a floor with trominoes"},
			problem.Spec{Name: "tromino", Title: "샤워실 바닥 깔기 (Large)", TimeLimit: time.Second}, 7),
		floor(book.Entry{Number: 14600, English: "Tiling a small floor with trominoes"},
			problem.Spec{Name: "tromino-small", Title: "샤워실 바닥 깔기 (Small)", TimeLimit: 2 * time.Second}, 2),
	})
}

func floor(entry book.Entry, spec problem.Spec, maxK int) *problem.Problem {
	entry.Signature = "func(k, x, y int) [][]int"
	spec.Input = []problem.Shape{
		problem.Int("k", 1, maxK).Reads(1, 11),
		problem.Line(problem.Int("x", 1, "1<<k"), problem.Int("y", 1, "1<<k")),
	}
	spec.Solution, spec.Check, spec.MemoryLimit = algo.Tromino, checkTiling, 512
	spec.Cases, spec.OnlyCases = func(random *rand.Rand) []string { return holeCases(random, maxK) }, true
	return book.Problem(entry, spec)
}

func hole(k, x, y int) string { return book.Line(k) + book.Line(x, y) }

func holeCases(random *rand.Rand, maxK int) []string {
	var cases []string
	for _, k := range book.UpTo(2) {
		for _, x := range book.UpTo(1 << k) {
			for _, y := range book.UpTo(1 << k) {
				cases = append(cases, hole(k, x, y))
			}
		}
	}
	if maxK <= 2 {
		return cases
	}
	for k := maxK; k > 2; k-- {
		side := 1 << k
		cases = append(cases, hole(k, 1, 1), hole(k, side, side), hole(k, side/2, side/2+1), hole(k, side/2+1, side/2))
		for range 3 {
			cases = append(cases, hole(k, book.Between(random, 1, side), book.Between(random, 1, side)))
		}
	}
	return cases
}

// checkTiling accepts any valid tiling, and otherwise names the first fault.
func checkTiling(k, x, y int, output string) error {
	var rows [][]int
	for line := range strings.Lines(strings.TrimSpace(output)) {
		var row []int
		for word := range strings.FieldsSeq(line) {
			tile, err := strconv.Atoi(word)
			if err != nil {
				return message.New("row %d holds %q, which is no tile number",
					"%d번째 줄에 타일 번호가 아닌 값이 있습니다: %q", len(rows)+1, message.Clip(word, 60))
			}
			row = append(row, tile)
		}
		rows = append(rows, row)
	}
	if fault := tiling.Fault(rows, k, x, y, maxTileNumber); fault != nil {
		return fault
	}
	return nil
}
