package judge

import (
	"math/rand/v2"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
)

func paperProblems() []*Problem {
	quarters := format.Sheet{Cut: 2, MinSide: 2, MaxSide: 4096}
	image := format.Sheet{Cut: 2, MinSide: 1, MaxSide: 4096, Unspaced: true}
	ninths := format.Sheet{Cut: 3, MinSide: 1, MaxSide: 2187, MinColour: -1}

	return []*Problem{{
		Number: 2630,
		Name:   "paper",
		Title:  message.New("Cutting paper in four", "색종이를 넷으로 자르기"),
		input:  quarters,
		answer: func(w *format.Writer, q question) error {
			pieces, err := algo.Paper(q.Sheet)
			w.Table([]int{pieces.White, pieces.Gray}, 1)
			return err
		},
		signature: takes("func(sheet [][]int) (white, gray int)", func(f func([][]int) (int, int), w *format.Writer, q question) {
			white, gray := f(q.Grid())
			w.Table([]int{white, gray}, 1)
		}),
		cases: func(random *rand.Rand) []question { return sheetCases(random, quarters, 128) },
	}, {
		Number: 1992,
		Name:   "quadtree",
		Title:  message.New("A picture as a quadtree", "그림을 쿼드트리로 적기"),
		input:  image,
		answer: func(w *format.Writer, q question) error {
			tree, err := algo.Quadtree(q.Sheet)
			w.Line(tree)
			return err
		},
		signature: takes("func(sheet [][]int) string", func(f func([][]int) string, w *format.Writer, q question) {
			w.Line(f(q.Grid()))
		}),
		cases: func(random *rand.Rand) []question { return sheetCases(random, image, 64) },
	}, {
		Number: 1780,
		Name:   "paper-nine",
		Title:  message.New("Cutting paper in nine", "종이를 아홉으로 자르기"),
		input:  ninths,
		answer: func(w *format.Writer, q question) error {
			counts, err := algo.PaperNine(q.Sheet)
			w.Table(counts[:], 1)
			return err
		},
		signature: takes("func(sheet [][]int) (minus, zero, plus int)", func(f func([][]int) (int, int, int), w *format.Writer, q question) {
			minus, zero, plus := f(q.Grid())
			w.Table([]int{minus, zero, plus}, 1)
		}),
		cases: func(random *rand.Rand) []question {
			return append(sheetCases(random, ninths, 243), blotted(random, ninths, 2187, 27))
		},
	}}
}

func sheetCases(random *rand.Rand, f format.Sheet, maxSide int) []question {
	var cases []question
	add := func(side int, cell func(r, c int) int) {
		cases = append(cases, question{Sheet: format.GridOf(side, func(r, c int) int8 { return int8(cell(r, c)) })})
	}
	colours := 2 - f.MinColour
	for side := f.MinSide; side <= maxSide; side *= f.Cut {
		if side == 2 {
			for cells := range 16 {
				add(2, func(r, c int) int { return cells >> (2*r + c) & 1 })
			}
			continue
		}
		for colour := f.MinColour; colour <= 1 && (side <= 4 || side == maxSide); colour++ {
			add(side, func(int, int) int { return colour })
		}
		if side == 1 {
			continue
		}
		// One odd cell: anywhere on a small sheet, and last on a large one.
		for odd := side*side - 1; odd >= 0 && (side <= 4 || odd == side*side-1); odd-- {
			add(side, func(r, c int) int {
				if r*side+c == odd {
					return 1
				}
				return 0
			})
		}
		add(side, func(r, c int) int { return f.MinColour + (r+c)%colours })
		add(side, func(r, _ int) int { return f.MinColour + r*f.Cut/side%colours })
		add(side, func(int, int) int { return between(random, f.MinColour, 1) })
		cases = append(cases, blotted(random, f, side, 1), blotted(random, f, side, 1))
	}
	return cases
}

// blotted returns a sheet with pieces of many sizes, none below smallest.
func blotted(random *rand.Rand, f format.Sheet, side, smallest int) question {
	sheet := format.NewGrid[int8](side)
	var paint func(top, left, size int)
	paint = func(top, left, size int) {
		if part := size / f.Cut; part >= smallest && (size == side || random.IntN(5) < 3) {
			for i := range f.Cut * f.Cut {
				paint(top+i/f.Cut*part, left+i%f.Cut*part, part)
			}
			return
		}
		colour := int8(between(random, f.MinColour, 1))
		for _, row := range sheet[top : top+size] {
			for c := range size {
				row[left+c] = colour
			}
		}
	}
	paint(0, 0, side)
	return question{Sheet: sheet}
}
