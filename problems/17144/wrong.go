package p17144

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"spreading in place":          setter.WrongWithin(6, air{isInPlace: true}.dustLeft),
		"spreading into the purifier": setter.WrongWithin(6, air{feedsPurifier: true}.dustLeft),
		"the purifier counted": setter.WrongWithin(6, func(seconds int, room [][]int) (int, error) {
			total, err := algo.DustLeft(seconds, room)
			return total - 2, err
		}),
	}
}

// Air with no field set is right.
type air struct{ isInPlace, feedsPurifier bool }

func (a air) dustLeft(seconds int, room [][]int) int {
	for range seconds {
		room = a.spread(room)
		for i, purifier := range setter.CellsOf(room, -1) {
			r, c, dr, dc, carried := purifier[0], 1, 0, 1, 0
			for ; room[r][c] != -1; r, c = r+dr, c+dc {
				room[r][c], carried = carried, room[r][c]
				if min(r+dr, c+dc) < 0 || r+dr == len(room) || c+dc == len(room[0]) {
					dr, dc = (2*i-1)*dc, (1-2*i)*dr
				}
			}
		}
	}
	total := 2
	for _, row := range room {
		total += setter.Sum(row)
	}
	return total
}

func (a air) spread(room [][]int) [][]int {
	after := room
	if !a.isInPlace {
		after = grid.Clone(room)
	}
	for r := range room {
		for c := range room[r] {
			share := room[r][c] / 5
			for _, to := range setter.Beside(room, [2]int{r, c}) {
				if room[to[0]][to[1]] != -1 {
					after[to[0]][to[1]] += share
				} else if !a.feedsPurifier {
					continue
				}
				after[r][c] -= share
			}
		}
	}
	return after
}
