package p14601

import (
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the counter read after a call":   setter.WrongAt("2\n1 1\n", tiler{readsLate: true}.tile),
		"the hole compared with a length": setter.WrongAt("2\n1 1\n", tiler{comparesWithHalf: true}.tile),
		"y counted from the top":          setter.WrongAt("1\n1 1\n", func(k, x, y int) [][]int { return setter.Tiling(k, x, 1<<k+1-y) }).Because("the hole (1, 1)"),
		"one number for all":              setter.WrongAt("2\n1 1\n", setter.Renumbered(func(int) int { return 1 })).Because("must cover 3 cells, not 15"),
		"numbers in one byte":             setter.WrongAt("5\n1 1\n", setter.Renumbered(func(tile int) int { return tile%256 + 1 })),
		"a tile that is no L":             setter.WrongAt("2\n1 1\n", swapsTwoCorners).Because("do not form an L"),
	}
}

func swapsTwoCorners(k, x, y int) [][]int {
	floor := setter.Tiling(k, x, y)
	if last := len(floor) - 1; last > 1 {
		floor[0][0], floor[0][last] = floor[0][last], floor[0][0]
	}
	return floor
}

// A tiler is the model program, with a fault.
type tiler struct{ readsLate, comparesWithHalf bool }

func (t tiler) tile(k, x, y int) [][]int {
	floor, tiles := grid.New[int](1<<k, 1<<k), 0
	var cover func(top, left, size int, hole [2]int)
	cover = func(top, left, size int, hole [2]int) {
		half := size / 2
		r, c := top+half, left+half
		holes := [4][2]int{{r - 1, c - 1}, {r - 1, c}, {r, c - 1}, {r, c}}
		if t.comparesWithHalf {
			r, c = half, half
		}
		q := 2*min(hole[0]/r, 1) + min(hole[1]/c, 1)
		holes[q] = hole
		tiles++
		descend := func(i int) {
			if size > 2 {
				cover(top+i/2*half, left+i%2*half, half, holes[i])
			}
		}
		for i, at := range holes {
			if i != q {
				floor[at[0]][at[1]] = tiles
			}
			if t.readsLate {
				descend(i)
			}
		}
		for i := 0; i < 4 && !t.readsLate; i++ {
			descend(i)
		}
	}
	floor[1<<k-y][x-1] = -1
	cover(0, 0, 1<<k, [2]int{1<<k - y, x - 1})
	return floor
}
