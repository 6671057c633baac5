package setter

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
)

// Sheets have a side that is a power of Cut, and colours up to 1.
type Sheets struct{ Cut, MinSide, MinColour int }

// SheetCases returns plain, nearly plain, striped and random sheets of each side.
func SheetCases(random *rand.Rand, f Sheets, maxSide int) []string {
	var cases []string
	add := func(side int, cell func(r, c int) int) {
		cases = append(cases, Counted(grid.Of(side, side, cell)))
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
		add(side, func(int, int) int { return Between(random, f.MinColour, 1) })
		cases = append(cases, BlottedSheet(random, f, side, 1), BlottedSheet(random, f, side, 1))
	}
	return cases
}

// BlottedSheet returns a sheet with pieces of many sizes, none below smallest.
func BlottedSheet(random *rand.Rand, f Sheets, side, smallest int) string {
	sheet := grid.New[int](side, side)
	var paint func(top, left, size int)
	paint = func(top, left, size int) {
		if part := size / f.Cut; part >= smallest && (size == side || random.IntN(5) < 3) {
			for i := range f.Cut * f.Cut {
				paint(top+i/f.Cut*part, left+i%f.Cut*part, part)
			}
			return
		}
		colour := Between(random, f.MinColour, 1)
		for _, row := range sheet[top : top+size] {
			for c := range size {
				row[left+c] = colour
			}
		}
	}
	paint(0, 0, side)
	return Counted(sheet)
}

// IsPlain reports whether a square of the sheet has one colour.
func IsPlain(sheet [][]int, top, left, size int) bool {
	for _, row := range sheet[top : top+size] {
		for _, cell := range row[left : left+size] {
			if cell != sheet[top][left] {
				return false
			}
		}
	}
	return true
}

// CutSheet is a learner's solution. It adds each piece to counts[colour+1].
func CutSheet(sheet [][]int, top, left, size, ways int, counts *[3]int) {
	if IsPlain(sheet, top, left, size) {
		counts[sheet[top][left]+1]++
		return
	}
	size /= ways
	for i := range ways * ways {
		CutSheet(sheet, top+i/ways*size, left+i%ways*size, size, ways, counts)
	}
}
