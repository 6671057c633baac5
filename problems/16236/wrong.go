package p16236

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the first fish found": setter.WrongWithin(4, shark{takesFirst: true}.hunt),
		"the 9 left behind":    setter.WrongWithin(4, shark{leavesNine: true}.hunt),
		"equal fish block":     setter.WrongWithin(4, shark{fearsEqual: true}.hunt),
		"meals never reset":    setter.WrongWithin(6, shark{keepsCount: true}.hunt),
	}
}

// A shark with no field set is right.
type shark struct{ takesFirst, leavesNine, fearsEqual, keepsCount bool }

func (s shark) hunt(sea [][]int) (seconds int) {
	at := setter.CellsOf(sea, 9)[0]
	if !s.leavesNine {
		sea[at[0]][at[1]] = 0
	}
	for size, eaten := 2, 0; ; {
		fish := s.findFish(sea, at, size)
		if fish == nil {
			return seconds
		}
		seconds, at, sea[fish[1]][fish[2]] = seconds+fish[0], [2]int(fish[1:]), 0
		if eaten++; eaten == size {
			if size++; !s.keepsCount {
				eaten = 0
			}
		}
	}
}

// findFish returns a distance, a row and a column.
func (s shark) findFish(sea [][]int, from [2]int, size int) (best []int) {
	seen := map[[2]int]bool{from: true}
	for queue := [][]int{{0, from[0], from[1]}}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		if fish := sea[now[1]][now[2]]; 0 < fish && fish < size && (best == nil || !s.takesFirst && slices.Compare(now, best) < 0) {
			best = now
		}
		for _, step := range [][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
			r, c := now[1]+step[0], now[2]+step[1]
			if min(r, c) >= 0 && max(r, c) < len(sea) && !seen[[2]int{r, c}] && (sea[r][c] < size || sea[r][c] == size && !s.fearsEqual) {
				seen[[2]int{r, c}], queue = true, append(queue, []int{now[0] + 1, r, c})
			}
		}
	}
	return best
}
