package problems

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/lessons/book"
)

// sheets have a side that is a power of cut, and colours up to 1.
type sheets struct{ cut, minSide, minColour int }

func sheetCases(random *rand.Rand, f sheets, maxSide int) []string {
	var cases []string
	add := func(side int, cell func(r, c int) int) {
		cases = append(cases, book.Counted(grid.Of(side, side, cell)))
	}
	colours := 2 - f.minColour
	for side := f.minSide; side <= maxSide; side *= f.cut {
		if side == 2 {
			for cells := range 16 {
				add(2, func(r, c int) int { return cells >> (2*r + c) & 1 })
			}
			continue
		}
		for colour := f.minColour; colour <= 1 && (side <= 4 || side == maxSide); colour++ {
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
		add(side, func(r, c int) int { return f.minColour + (r+c)%colours })
		add(side, func(r, _ int) int { return f.minColour + r*f.cut/side%colours })
		add(side, func(int, int) int { return book.Between(random, f.minColour, 1) })
		cases = append(cases, blotted(random, f, side, 1), blotted(random, f, side, 1))
	}
	return cases
}

// blotted returns a sheet with pieces of many sizes, none below smallest.
func blotted(random *rand.Rand, f sheets, side, smallest int) string {
	sheet := grid.New[int](side, side)
	var paint func(top, left, size int)
	paint = func(top, left, size int) {
		if part := size / f.cut; part >= smallest && (size == side || random.IntN(5) < 3) {
			for i := range f.cut * f.cut {
				paint(top+i/f.cut*part, left+i%f.cut*part, part)
			}
			return
		}
		colour := book.Between(random, f.minColour, 1)
		for _, row := range sheet[top : top+size] {
			for c := range size {
				row[left+c] = colour
			}
		}
	}
	paint(0, 0, side)
	return book.Counted(sheet)
}
