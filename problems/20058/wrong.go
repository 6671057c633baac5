package p20058

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"melting in place":          setter.WrongWithin(3, wizard{meltsInPlace: true}.cast),
		"turning counter-clockwise": setter.WrongWithin(3, wizard{turnsLeft: true}.cast),
		"a lump of 1 with no ice": setter.WrongWithin(2, func(n int, ice [][]int, levels []int) (int, int, error) {
			total, lump, err := algo.IceLeft(n, ice, levels)
			return total, max(lump, 1), err
		}),
	}
}

// A wizard with no field set is right.
type wizard struct{ meltsInPlace, turnsLeft bool }

func (w wizard) cast(n int, ice [][]int, levels []int) (total, largestLump int, err error) {
	for _, level := range levels {
		size := 1 << level
		ice = grid.Of(1<<n, 1<<n, func(r, c int) int {
			i, j := r%size, c%size
			if w.turnsLeft {
				return ice[r-i+j][c-j+size-1-i]
			}
			return ice[r-i+size-1-j][c-j+i]
		})
		seen := ice
		if !w.meltsInPlace {
			seen = grid.Clone(ice)
		}
		for r := range ice {
			for c := range ice {
				icy := 0
				for _, near := range setter.Beside(ice, [2]int{r, c}) {
					icy += min(1, seen[near[0]][near[1]])
				}
				if icy < 3 && ice[r][c] > 0 {
					ice[r][c]--
				}
			}
		}
	}
	return algo.IceLeft(n, ice, nil)
}
