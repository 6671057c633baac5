package backtracking

import (
	"slices"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

const queen = "♛"

func squareLooks() []kit.Look {
	return []kit.Look{{Name: "빈 칸"}, {Name: "퀸", Text: queen, Colour: kit.Blue}}
}

// A square is {row, column}.
type square = [2]int

// A rule says whether queens on two squares may not both stay.
type rule func(a, b square) bool

func sharesColumn(a, b square) bool { return a[1] == b[1] }

func attacksButOneWay(a, b square) bool { return a[1] == b[1] || a[0]+a[1] == b[0]+b[1] }

func attacks(a, b square) bool {
	return a[0] == b[0] || attacksButOneWay(a, b) || a[0]-a[1] == b[0]-b[1]
}

func (clash rule) any(queens []square, at square) bool {
	return slices.ContainsFunc(queens, func(other square) bool { return other != at && clash(other, at) })
}

// search puts a queen in each row in turn, and visits every node of its tree.
func search(n int, clash rule, visit func(queens []square)) {
	var place func(queens []square)
	place = func(queens []square) {
		visit(queens)
		for c := 0; c < n && len(queens) < n; c++ {
			if at := (square{len(queens), c}); !clash.any(queens, at) {
				place(append(queens, at))
			}
		}
	}
	place(make([]square, 0, n))
}

func placements(n int, clash rule) (all [][]square) {
	search(n, clash, func(queens []square) {
		if len(queens) == n {
			all = append(all, slices.Clone(queens))
		}
	})
	return all
}

// shade greys the attacked squares, and reddens the queens that attack each other.
func shade(view *kit.Grid, n int, queens []square) (safe, clashing int) {
	for r := range n {
		for c := range n {
			var colour kit.Colour
			switch isQueen, isAttacked := slices.Contains(queens, square{r, c}), rule(attacks).any(queens, square{r, c}); {
			case isQueen && isAttacked:
				colour, clashing = kit.Red, clashing+1
			case isAttacked:
				colour = kit.Gray
			case !isQueen:
				safe++
			}
			view.Paint(r, c, colour)
		}
	}
	return safe, clashing
}

func addBoard(f *kit.Frame, title string, n int, queens []square) {
	cells := grid.New[int](n, n)
	for _, at := range queens {
		cells[at[0]][at[1]] = 1
	}
	view := f.Grid(title, cells, squareLooks()...)
	for _, at := range queens {
		if rule(attacks).any(queens, at) {
			view.Paint(at[0], at[1], kit.Red)
		}
	}
}
