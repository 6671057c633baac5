package p7562

import "slices"

func wrongSolutions() map[string]any {
	jumps := [][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
	return map[string]any{
		"one jump listed twice": searching(append(slices.Clone(jumps[:7]), jumps[0]), 0),
		"the board left":        searching(jumps, 2),
		"the start never checked": func(side, r1, c1, r2, c2 int) int {
			if r1 == r2 && c1 == c2 {
				return 2 // there and back
			}
			return searching(jumps, 0)(side, r1, c1, r2, c2)
		},
	}
}

// searching may go margin squares beyond the board.
func searching(jumps [][2]int, margin int) func(side, r1, c1, r2, c2 int) int {
	return func(side, r1, c1, r2, c2 int) int {
		moves := map[[2]int]int{{r1, c1}: 0}
		for queue := [][2]int{{r1, c1}}; len(queue) > 0; queue = queue[1:] {
			for _, jump := range jumps {
				r, c := queue[0][0]+jump[0], queue[0][1]+jump[1]
				if _, seen := moves[[2]int{r, c}]; !seen && min(r, c) >= -margin && max(r, c) < side+margin {
					moves[[2]int{r, c}], queue = moves[queue[0]]+1, append(queue, [2]int{r, c})
				}
			}
		}
		return moves[[2]int{r2, c2}]
	}
}
